package doppel.server.admin;

import doppel.common.DoppelException;
import doppel.common.socket.IpAddresses;
import doppel.server.admission.Bans;
import doppel.server.host.OpenRoom;
import doppel.server.host.Server;
import doppel.server.room.Applicant;
import doppel.server.room.Room;
import java.util.List;
import java.util.stream.Collectors;

/** The commands that send players away, and keep them away. */
record BanCommands(Server server) {
    List<ConsoleCommand> all() {
        return List.of(
                ConsoleCommand.inRoom(server, "kick NAME", "disconnect a player", BanCommands::kick),
                ConsoleCommand.inRoom(server, "ban NAME", "disconnect a player and refuse their key", this::banKey),
                ConsoleCommand.inRoom(
                        server,
                        "ban-address NAME",
                        "refuse a player's address, or an address or network as written",
                        this::banAddress),
                ConsoleCommand.inServer(server, "unban NAME", "lift the bans on a name, key or address", this::unban),
                ConsoleCommand.inServer(server, "bans", "list the bans", none -> list()));
    }

    private static Reply kick(Room room, String name) {
        room.controls().expel(name, "was kicked");
        return Reply.of("kicked " + name, "kicked", name);
    }

    private Reply banKey(Room room, String name) {
        Applicant applicant = remote(room, name);
        if (applicant.key().isEmpty()) {
            server.bans().banAddress(IpAddresses.household(applicant.link().peer()), name);
        } else {
            server.bans().banKey(applicant.key(), name);
        }
        room.controls().expel(name, "was banned");
        return enforce(name);
    }

    private Reply banAddress(Room room, String whom) {
        if (IpAddresses.isNetwork(whom)) {
            server.bans().banAddress(whom, "");
        } else {
            server.bans()
                    .banAddress(IpAddresses.household(remote(room, whom).link().peer()), whom);
            room.controls().expel(whom, "was banned");
        }
        return enforce(whom);
    }

    private static Applicant remote(Room room, String name) {
        Applicant applicant = room.controls().applicant(name);
        if (applicant.link().isLocal()) {
            throw new DoppelException(name + " is the host, and cannot be banned");
        }
        return applicant;
    }

    /** A ban holds for the whole server, so it may cover people in any room. */
    private Reply enforce(String whom) {
        for (OpenRoom entry : server.rooms().all()) {
            Room room = entry.room();
            room.controls().connectedNames().stream()
                    .filter(name -> isBanned(room.controls().applicant(name)))
                    .forEach(name -> room.controls().expel(name, "was banned"));
        }
        return Reply.of("banned " + whom, "banned", whom);
    }

    private boolean isBanned(Applicant applicant) {
        return !applicant.link().isLocal()
                && server.bans().covers(applicant.key(), applicant.link().peer());
    }

    private Reply unban(String name) {
        if (!server.bans().lift(name)) {
            throw new DoppelException(name + " is not banned");
        }
        return Reply.of("lifted the ban on " + name, "unbanned", name);
    }

    private Reply list() {
        List<Bans.Ban> bans = server.bans().all();
        String text = bans.stream().map(Bans.Ban::toString).collect(Collectors.joining("\n"));
        return Reply.of(bans.isEmpty() ? "nobody is banned" : text, "bans", bans);
    }
}
