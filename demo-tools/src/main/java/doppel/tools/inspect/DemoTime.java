package doppel.tools.inspect;

import doppel.client.platform.canvas.Text;
import doppel.common.DoppelException;
import doppel.common.archive.Meta;
import doppel.common.text.PlainText;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a demo as people give it: a time from its start such as {@code 1:30}, or {@code end}. */
public final class DemoTime {
    private static final Pattern CLOCK = Pattern.compile("(?:(?:(\\d{1,4}):)?(\\d{1,6}):)?(\\d{1,7}(?:\\.\\d+)?)");

    private DemoTime() {}

    /** The frame number at a time. */
    public static int frameAt(String time, Meta demo) {
        if (time.equalsIgnoreCase("end")) {
            return demo.lastTic();
        }
        Matcher clock = clockOf(time);
        double seconds = part(clock, 1) * 3600 + part(clock, 2) * 60 + part(clock, 3);
        long frame = demo.firstTic() + Math.round(seconds * demo.ticsPerSecond());
        if (frame > demo.lastTic()) {
            throw new DoppelException(time + " is past the end of the demo, which runs for " + format(demo.length()));
        }
        return (int) frame;
    }

    /** Fails on a text that is a time in no demo. */
    public static void requireTime(String time) {
        if (!time.equalsIgnoreCase("end")) {
            clockOf(time);
        }
    }

    private static Matcher clockOf(String time) {
        Matcher clock = CLOCK.matcher(time.equalsIgnoreCase("start") ? "0" : time.strip());
        if (!clock.matches()) {
            throw new DoppelException(
                    PlainText.quote(time) + " is not a time; write seconds, 1:30, 1:02:30, start or end");
        }
        return clock;
    }

    /** Returns a frame number if the demo has it. */
    public static int checked(int frame, Meta demo) {
        if (frame < demo.firstTic() || frame > demo.lastTic()) {
            throw new DoppelException(
                    "the demo has no tic " + frame + "; it runs from " + demo.firstTic() + " to " + demo.lastTic());
        }
        return frame;
    }

    public static String format(Duration length) {
        return Text.appendClock(new StringBuilder(), length.toSeconds()).toString();
    }

    private static double part(Matcher clock, int group) {
        return clock.group(group) == null ? 0 : Double.parseDouble(clock.group(group));
    }
}
