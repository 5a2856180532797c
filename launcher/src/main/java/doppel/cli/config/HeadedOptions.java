package doppel.cli.config;

import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Spec;

/** A mixin that makes its command list all options under their {@link HelpHeading}s, as there are too many for one list. */
public abstract class HeadedOptions {
    @Spec(Spec.Target.MIXEE)
    final void mixInto(CommandSpec command) {
        command.usageMessage().sectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, HeadedOptions::options);
    }

    private static String options(Help help) {
        Map<String, List<OptionSpec>> sections = new LinkedHashMap<>(Map.of("", new ArrayList<>()));
        for (OptionSpec option : help.commandSpec().options()) {
            if (!option.hidden()) {
                sections.computeIfAbsent(headingOf(option), heading -> new ArrayList<>())
                        .add(option);
            }
        }
        StringBuilder text = new StringBuilder();
        sections.forEach(
                (heading, options) -> text.append(heading.isEmpty() ? "" : help.createHeading("%n%s:%n", heading))
                        .append(help.optionListExcludingGroups(
                                options,
                                help.createDefaultLayout(),
                                Comparator.comparingInt(OptionSpec::order),
                                help.parameterLabelRenderer())));
        return text.toString();
    }

    private static String headingOf(OptionSpec option) {
        if (option.userObject() instanceof String given) {
            return given;
        }
        HelpHeading heading = option.userObject() instanceof Member member
                ? member.getDeclaringClass().getAnnotation(HelpHeading.class)
                : null;
        return heading == null ? "" : heading.value();
    }
}
