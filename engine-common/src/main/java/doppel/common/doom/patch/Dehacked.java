package doppel.common.doom.patch;

import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.AmmoDef;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.Misc;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.defs.WeaponDef;
import doppel.common.doom.wad.Warnings;
import doppel.common.text.PlainText;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** Applies a patch to definitions. No field makes it fail, because a patch may come from a stranger's server. */
public final class Dehacked {
    private static final int BRIGHT = 0x8000;
    private static final int LETTERS = 29;
    private static final int INFIGHTING_ON = 221;
    private static final Pattern ARGUMENT = Pattern.compile("args[1-8]");
    private static final Pattern SPRITE_NAME = Pattern.compile("[!-~]{4}");
    private static final Pattern SOUND_NAME = Pattern.compile("[!-~]{1,6}");

    private final Definitions stock;
    private final Definitions.Builder patched;
    private final Patch patch;
    private final Warnings warnings;
    private final Set<String> unknownFields = new TreeSet<>();

    private Dehacked(Definitions stock, Patch patch, Warnings warnings) {
        this.stock = stock;
        this.patched = stock.toBuilder();
        this.patch = patch;
        this.warnings = warnings;
    }

    /** For the text that travels in a world, whose faults the host has already been told of. */
    public static Definitions apply(Definitions stock, String text) {
        Warnings unheard = new Warnings("");
        return text.isEmpty() ? stock : apply(stock, Patch.parse(PatchPacking.unpack(text), unheard), unheard);
    }

    public static Definitions apply(Definitions stock, Patch patch, Warnings warnings) {
        return new Dehacked(stock, patch, warnings).apply();
    }

    private Definitions apply() {
        // Names and frames first, as a block may refer to what comes after it.
        patch.sprites.forEach((old, name) -> rename(stock::spriteNumber, old, name, SPRITE_NAME, patched::setSprite));
        patch.sounds.forEach((old, name) -> rename(stock::soundNumber, old, name, SOUND_NAME, patched::setSound));
        int[] frames = patch.blocks.keySet().stream()
                .filter(target -> target.kind() == PatchTarget.Kind.FRAME)
                .mapToInt(PatchTarget::number)
                .toArray();
        Arrays.stream(frames).forEach(number -> patched.setFrame(number, patched.frame(number)));

        patch.blocks.forEach((target, fields) -> {
            if (exists(target)) {
                fields.forEach((key, value) -> set(new PatchField(target, key, value, warnings)));
            } else {
                warnings.add("target", target + " is past the numbers that Doppel has, and is ignored");
            }
        });
        patch.strings.forEach(patched::setString);
        Arrays.stream(frames).forEach(this::checkArguments);
        Warnings.listing("it has fields that Doppel ignores:", unknownFields).ifPresent(warnings::add);
        return patched.build();
    }

    private boolean exists(PatchTarget target) {
        return switch (target.kind()) {
            case THING -> target.number() > 0;
            case WEAPON -> target.number() < Weapon.ALL.size();
            case AMMO -> target.number() < Ammo.ALL.size();
            case FRAME, SOUND, MISC -> true;
        };
    }

    private void set(PatchField field) {
        int number = field.target().number();
        switch (field.target().kind()) {
            case THING -> {
                if (!ThingFields.set(patched, field)) {
                    ignore(field);
                }
            }
            case FRAME -> setFrame(field, patched.frame(number), frame -> patched.setFrame(number, frame));
            case WEAPON -> setWeapon(field, Weapon.ALL.get(number));
            case AMMO -> setAmmo(field, Ammo.ALL.get(number));
            case SOUND -> warnings.add("the priorities in its Sound blocks are ignored");
            case MISC -> setMisc(field);
        }
    }

    private void setFrame(PatchField field, FrameDef frame, Consumer<FrameDef> store) {
        switch (field.key()) {
            case "sprite number" ->
                field.asNamed(patched::hasSprite, FrameDef.BLANK_SPRITE, it -> store.accept(frame.withSprite(it)));
            case "sprite subnumber" ->
                field.asNumber(it ->
                        store.accept(frame.withLetter(Math.min(it & (BRIGHT - 1), LETTERS - 1), (it & BRIGHT) != 0)));
            case "duration" -> field.asNumber(it -> store.accept(frame.withTics(it)));
            case "next frame" -> field.asFrame(patched, it -> store.accept(frame.withNext(it)));
            case "unknown 1" -> field.asNumber(it -> store.accept(frame.withParameters(it, frame.second())));
            case "unknown 2" -> field.asNumber(it -> store.accept(frame.withParameters(frame.first(), it)));
            case "mbf21 bits" -> store.accept(frame.withFast((field.asFlags(FrameDef.FLAG_NAMES) & 1) != 0));
            case Patch.ACTION -> store.accept(frame.withAction(action(field)));
            default -> {
                if (ARGUMENT.matcher(field.key()).matches()) {
                    field.asNumber(it -> store.accept(frame.withArg(field.key().charAt("args".length()) - '1', it)));
                } else {
                    ignore(field);
                }
            }
        }
    }

    private void checkArguments(int number) {
        FrameDef frame = patched.frame(number);
        int count = frame.action().argCount();
        if (frame.args().keySet().stream().anyMatch(index -> index >= count && frame.arg(index) != 0)) {
            warnings.add(
                    "arguments",
                    "Frame " + number + " has more arguments than the " + count + " that its code pointer takes");
        }
    }

    private void ignore(PatchField field) {
        unknownFields.add(PlainText.quote(field.key()));
    }

    /** A number means the action that the frame of that number had before any patch. */
    private Action action(PatchField field) {
        OptionalInt source = PatchField.parse(field.value());
        Optional<Action> action = source.isEmpty()
                ? Action.named(field.value())
                : Optional.of(source.getAsInt())
                        .filter(number -> stock.animations().numbering().indexOf(number) >= 0)
                        .map(number -> stock.frame(number).action());
        if (action.isEmpty()) {
            field.warn(
                    "action",
                    field.value(),
                    "is " + PlainText.quote(field.value()) + ", a code pointer that Doppel lacks");
        }
        return action.orElse(Action.NONE);
    }

    /** DEHACKED has select and deselect the wrong way round, and calls the flash "firing". */
    private void setWeapon(PatchField field, Weapon weapon) {
        WeaponDef old = patched.weapon(weapon);
        List<String> frameKeys =
                List.of("deselect frame", "select frame", "bobbing frame", "shooting frame", "firing frame");
        int[] frames = old.frames().toArray();
        if (frameKeys.contains(field.key())) {
            field.asFrame(patched, it -> frames[frameKeys.indexOf(field.key())] = it);
            patched.setWeapon(weapon, old.withFrames(frames[0], frames[1], frames[2], frames[3], frames[4]));
        } else if (field.key().equals("ammo type")) {
            field.asNumber(it -> {
                Ammo kind = it >= 0 && it < Ammo.ALL.size() ? Ammo.ALL.get(it) : null;
                patched.setWeapon(weapon, old.withAmmo(kind, old.ammoPerShot(), old.setsCost()));
            });
        } else if (field.key().equals("ammo per shot")) {
            field.asNumber(it -> patched.setWeapon(weapon, old.withAmmo(old.ammo(), Math.max(0, it), true)));
        } else if (field.key().equals("mbf21 bits")) {
            patched.setWeapon(weapon, old.withFlags(field.asFlags(WeaponDef.FLAG_NAMES)));
        } else {
            ignore(field);
        }
    }

    private void setAmmo(PatchField field, Ammo kind) {
        AmmoDef old = patched.ammo(kind);
        switch (field.key()) {
            case "max ammo" -> field.asNumber(it -> patched.setAmmo(kind, new AmmoDef(it, old.perClip())));
            case "per ammo" -> field.asNumber(it -> patched.setAmmo(kind, new AmmoDef(old.max(), it)));
            default -> ignore(field);
        }
    }

    private void setMisc(PatchField field) {
        Optional<Misc> figure = Arrays.stream(Misc.values())
                .filter(misc -> misc.name().replace('_', ' ').equalsIgnoreCase(field.key()))
                .findFirst();
        if (field.key().equals("monsters infight")) {
            field.asNumber(it -> patched.setMisc(Misc.MONSTERS_INFIGHT, it == INFIGHTING_ON ? 1 : 0));
        } else if (field.key().equals("bfg cells/shot")) {
            WeaponDef bfg = patched.weapon(Weapon.BFG);
            field.asNumber(it -> patched.setMisc(Misc.BFG_CELLS, Math.max(0, it))
                    .setWeapon(Weapon.BFG, bfg.withAmmo(bfg.ammo(), Math.max(0, it), bfg.setsCost())));
        } else if (figure.isPresent()) {
            field.asNumber(it -> patched.setMisc(figure.get(), it));
        } else {
            ignore(field);
        }
    }

    /** An unknown old name passes in silence: a Text block does not say whether it means a sound, a song or neither. */
    private void rename(
            ToIntFunction<String> numbers, String old, String name, Pattern valid, BiConsumer<Integer, String> setter) {
        OptionalInt numbered = PatchField.parse(old);
        int number = numbered.orElseGet(() -> numbers.applyAsInt(old));
        if (number >= 0 && valid.matcher(name).matches()) {
            setter.accept(number, name);
        } else if (numbered.isPresent() || number >= 0) {
            warnings.add(
                    "rename", "sprite or sound " + PlainText.quote(old) + " cannot be named " + PlainText.quote(name));
        }
    }
}
