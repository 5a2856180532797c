package doppel.server.succession;

import doppel.common.identity.PasswordVerifier;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.WireIn;
import doppel.common.wire.WireOut;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * All that a standby must know to run a room as its host did, besides the world.
 *
 * @param codeKey lets it have the room's code at the lobby; empty if the room is not listed
 * @param playersMayHost whether willing players are asked to stand by
 * @param silences who is muted, and who ignores whom
 * @param relayKeys the public keys of the relays that watch, which follow the game
 */
public record RoomPolicy(
        RoomSettings settings,
        Quorum quorum,
        boolean locked,
        List<String> bans,
        RoomListing listing,
        String codeKey,
        boolean playersMayHost,
        boolean recorded,
        List<String> silences,
        List<String> relayKeys) {
    /** The options that it was opened with, as far as they are not among its settings. */
    public OptionValues options() {
        return quorum.toOptions().with(HostingOptions.MIGRATION, playersMayHost);
    }

    /** This, with whatever differs between those two. The rest stays, as this host's config may be newer than both. */
    public RoomPolicy withChanges(RoomPolicy before, RoomPolicy after) {
        Merge<RoomSettings> set = new Merge<>(settings, before.settings, after.settings);
        RoomSettings changed = new RoomSettings(
                settings.name(),
                set.of(RoomSettings::maxPlayers),
                set.of(RoomSettings::maxSpectators),
                set.of(RoomSettings::rate),
                (Arrays.equals(before.passwordSecret(), after.passwordSecret()) ? this : after).settings.password(),
                set.of(RoomSettings::bots),
                set.of(RoomSettings::saveCopies),
                set.of(RoomSettings::autosaveSeconds));
        Merge<RoomPolicy> all = new Merge<>(this, before, after);
        List<String> stillSilent = new ArrayList<>(silences);
        stillSilent.removeAll(missingIn(after.silences, before.silences));
        stillSilent.addAll(missingIn(before.silences, after.silences));
        return new RoomPolicy(
                changed,
                all.of(RoomPolicy::quorum),
                all.of(RoomPolicy::locked),
                bans,
                listing,
                codeKey,
                all.of(RoomPolicy::playersMayHost),
                recorded,
                stillSilent,
                relayKeys);
    }

    private record Merge<T>(T own, T before, T after) {
        <V> V of(Function<T, V> part) {
            return part.apply(part.apply(before).equals(part.apply(after)) ? own : after);
        }
    }

    private byte[] passwordSecret() {
        return settings.password().map(PasswordVerifier::secret).orElse(new byte[0]);
    }

    /** The bans that this has, and the other has not. */
    public List<String> bansBeyond(RoomPolicy other) {
        return missingIn(other.bans, bans);
    }

    private static List<String> missingIn(List<String> some, List<String> wanted) {
        return wanted.stream()
                .filter(Predicate.not(new HashSet<>(some)::contains))
                .toList();
    }

    public byte[] encode() {
        WireOut out = new WireOut()
                .text(settings.name())
                .unsigned(settings.maxPlayers())
                .unsigned(settings.maxSpectators())
                .unsigned(settings.rate());
        out.list(
                settings.password().stream().toList(),
                verifier -> out.counted(verifier.salt()).counted(verifier.secret()));
        out.unsigned(settings.bots()).bool(settings.saveCopies()).unsigned(settings.autosaveSeconds());
        out.unsigned(quorum.playersToStart())
                .bool(quorum.needsReady())
                .unsigned(quorum.playersToGoOn())
                .bool(quorum.locksAtStart());
        out.bool(locked).list(bans, out::text);
        RoomInfo.writePairs(listing.data(), out.text(listing.code()));
        out.bool(listing.temporary())
                .text(codeKey)
                .bool(playersMayHost)
                .bool(recorded)
                .list(silences, out::text)
                .list(relayKeys, out::text);
        return out.toBytes();
    }

    public static RoomPolicy decode(byte[] secrets) {
        WireIn in = new WireIn(secrets);
        RoomSettings settings = new RoomSettings(
                in.text(),
                in.unsigned(),
                in.unsigned(),
                in.unsigned(),
                in.list(() -> new PasswordVerifier(in.counted(), in.counted())).stream()
                        .findFirst(),
                in.unsigned(),
                in.bool(),
                in.unsigned());
        Quorum quorum = new Quorum(in.unsigned(), in.bool(), in.unsigned(), in.bool());
        boolean locked = in.bool();
        List<String> bans = in.list(in::text);
        if (!in.hasMore()) {
            // That is all that version 1.0 tells.
            return new RoomPolicy(
                    settings, quorum, locked, bans, RoomListing.NONE, "", true, false, List.of(), List.of());
        }
        RoomListing listing = new RoomListing(in.text(), RoomInfo.readPairs(in), in.bool());
        return new RoomPolicy(
                settings,
                quorum,
                locked,
                bans,
                listing,
                in.text(),
                in.bool(),
                in.bool(),
                in.list(in::text),
                in.list(in::text));
    }
}
