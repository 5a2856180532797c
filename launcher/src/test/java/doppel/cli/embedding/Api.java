package doppel.cli.embedding;

import static com.tngtech.archunit.core.domain.JavaModifier.ABSTRACT;
import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.JavaModifier.STATIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaType;
import doppel.cli.MainClasses;
import doppel.common.Internal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is public in some packages and not marked {@link Internal}. */
record Api(Set<String> packages) {
    boolean has(JavaClass type) {
        return packages.contains(type.getPackageName())
                && type.getModifiers().contains(PUBLIC)
                && !type.isAnnotatedWith(Internal.class)
                && !type.isEquivalentTo(Internal.class)
                && type.getEnclosingClass().map(this::has).orElse(true);
    }

    /** Whether a type is the engine's and no part of the API. Doom and the examples are games, not the engine. */
    boolean hides(JavaClass type) {
        JavaClass base = type.getBaseComponentType();
        return base.getName().matches("doppel\\.(?!examples\\.|\\w+\\.doom\\.).*") && !has(base);
    }

    Stream<JavaClass> types() {
        return MainClasses.ALL.stream().filter(this::has);
    }

    Stream<JavaMember> members() {
        return types().flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(PUBLIC)
                        || member.getModifiers().contains(PROTECTED))
                .filter(member -> !member.getModifiers().contains(SYNTHETIC) && !member.isAnnotatedWith(Internal.class))
                .filter(member -> !member.getName().matches("equals|hashCode|toString"));
    }

    /** One line for each type and each member, in order. */
    List<String> signatures() {
        return Stream.concat(types().map(this::signature), members().map(Api::signature))
                .sorted()
                .toList();
    }

    private String signature(JavaClass type) {
        return type.getName()
                + Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
                        .filter(parent -> !parent.toErasure().isAnnotatedWith(Internal.class))
                        .map(parent -> " is " + brief(parent))
                        .filter(parent -> !parent.matches(" is (Object|Record|Enum<.*)"))
                        .collect(Collectors.joining());
    }

    private static String signature(JavaMember member) {
        String shape = member instanceof JavaCodeUnit code
                ? code.getParameterTypes().stream()
                        .map(Api::brief)
                        .collect(Collectors.joining(", ", "(", "): " + brief(code.getReturnType())))
                : ": " + brief(((JavaField) member).getType());
        return member.getOwner().getName() + "#" + member.getName() + shape
                + Stream.of(PROTECTED, STATIC, ABSTRACT)
                        .filter(member.getModifiers()::contains)
                        .map(modifier -> " " + modifier.name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining());
    }

    private static String brief(JavaType type) {
        JavaClass raw = type.toErasure();
        return (raw.isArray() ? raw.getSimpleName() : type.getName()).replaceAll("\\b([a-z]+\\.)+", "");
    }
}
