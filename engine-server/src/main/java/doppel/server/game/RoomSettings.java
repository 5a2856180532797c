package doppel.server.game;

import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.Limits;
import doppel.common.identity.PasswordVerifier;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import java.util.Optional;

/**
 * How a room admits and serves clients. Start from {@link #DEFAULT}.
 *
 * @param rate bytes a second for each client
 * @param bots how many bots play, as far as there are empty places
 * @param saveCopies whether clients get a copy of each save, which shows them everything in the world
 * @param autosaveSeconds the time between autosaves, which are also made at each new map and at shutdown; 0 for none
 */
public record RoomSettings(
        String name,
        int maxPlayers,
        int maxSpectators,
        int rate,
        Optional<PasswordVerifier> password,
        int bots,
        boolean saveCopies,
        int autosaveSeconds) {
    public static final int DEFAULT_PLAYERS = HostingOptions.DEFAULT_PLAYERS;
    public static final int DEFAULT_RATE = HostingOptions.DEFAULT_RATE;
    public static final int MIN_RATE = HostingOptions.MIN_RATE;
    public static final RoomSettings DEFAULT =
            new RoomSettings("main", DEFAULT_PLAYERS, DEFAULT_PLAYERS, DEFAULT_RATE, Optional.empty(), 0, true, 0);

    @Internal
    public RoomSettings {
        if (maxPlayers < 1 || maxPlayers > Limits.PLAYERS || maxSpectators < 0 || maxSpectators > Limits.PLAYERS) {
            throw new DoppelException(
                    "a room takes from 1 to " + Limits.PLAYERS + " players, and up to as many spectators");
        }
        if (rate < MIN_RATE) {
            throw new DoppelException("the rate must be at least " + MIN_RATE + " bytes a second");
        }
        if (bots < 0 || autosaveSeconds < 0) {
            throw new DoppelException("the number of bots and the time between autosaves cannot be negative");
        }
    }

    /** @param verifier is the password, unless the options have one */
    @Internal
    public static RoomSettings of(String name, Optional<PasswordVerifier> verifier, OptionValues options) {
        String password = options.get(HostingOptions.PASSWORD);
        return new RoomSettings(
                name,
                options.get(HostingOptions.MAX_PLAYERS),
                options.get(HostingOptions.MAX_SPECTATORS),
                options.get(HostingOptions.RATE),
                password.isEmpty() ? verifier : Optional.of(PasswordVerifier.of(password)),
                options.get(HostingOptions.BOTS),
                !options.get(HostingOptions.NO_SAVE_COPIES),
                options.get(HostingOptions.AUTOSAVE));
    }

    @Internal
    @Override
    public Optional<PasswordVerifier> password() {
        return password;
    }

    public RoomSettings withMaxPlayers(int players) {
        return new RoomSettings(name, players, maxSpectators, rate, password, bots, saveCopies, autosaveSeconds);
    }

    public RoomSettings withMaxSpectators(int spectators) {
        return new RoomSettings(name, maxPlayers, spectators, rate, password, bots, saveCopies, autosaveSeconds);
    }

    public RoomSettings withBots(int count) {
        return new RoomSettings(name, maxPlayers, maxSpectators, rate, password, count, saveCopies, autosaveSeconds);
    }

    public RoomSettings withRate(int bytesPerSecond) {
        return new RoomSettings(
                name, maxPlayers, maxSpectators, bytesPerSecond, password, bots, saveCopies, autosaveSeconds);
    }

    /** @param text empty for none */
    public RoomSettings withPassword(String text) {
        Optional<PasswordVerifier> verifier =
                text.isEmpty() ? Optional.empty() : Optional.of(PasswordVerifier.of(text));
        return new RoomSettings(name, maxPlayers, maxSpectators, rate, verifier, bots, saveCopies, autosaveSeconds);
    }

    /** Sets {@link #saveCopies()} and {@link #autosaveSeconds()}. */
    public RoomSettings withSaving(boolean copies, int everySeconds) {
        return new RoomSettings(name, maxPlayers, maxSpectators, rate, password, bots, copies, everySeconds);
    }
}
