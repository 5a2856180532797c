package doppel.browser.standin;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;

/** Logs to the browser's console, from the level of info up. */
public final class WebLoggerFactory {
    private WebLoggerFactory() {}

    public static Logger getLogger(Class<?> owner) {
        return new ConsoleLogger();
    }

    private static final class ConsoleLogger extends LegacyAbstractLogger {
        private static final long serialVersionUID = 1;

        @Override
        public boolean isTraceEnabled() {
            return false;
        }

        @Override
        public boolean isDebugEnabled() {
            return false;
        }

        @Override
        public boolean isInfoEnabled() {
            return true;
        }

        @Override
        public boolean isWarnEnabled() {
            return true;
        }

        @Override
        public boolean isErrorEnabled() {
            return true;
        }

        @Override
        protected String getFullyQualifiedCallerName() {
            return "";
        }

        @Override
        protected void handleNormalizedLoggingCall(
                Level level,
                @Nullable Marker marker,
                String pattern,
                Object @Nullable [] arguments,
                @Nullable Throwable cause) {
            System.out.println(level + " " + MessageFormatter.basicArrayFormat(pattern, arguments));
            if (cause != null) {
                cause.printStackTrace(System.out);
            }
        }
    }
}
