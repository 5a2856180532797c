package doppel.server.room;

import doppel.server.running.RunningGame;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells each who comes, for a while after a game has changed hosts, who has it now. */
final class HostNews {
    private static final int SECONDS = 20;

    private final RunningGame running;
    private final Set<Member> told = new HashSet<>();
    private int framesLeft;

    HostNews(RunningGame running) {
        this.running = running;
    }

    void start() {
        framesLeft = SECONDS * running.game().schema().ticsPerSecond();
        told.clear();
    }

    /** Call it once a frame. A player who hosts is named once they have come themselves. */
    void update(List<Member> members, boolean primary) {
        if (framesLeft == 0) {
            return;
        }
        Optional<String> host = members.stream()
                .filter(member -> member.link().isLocal())
                .map(member -> member.seat.name())
                .findFirst()
                .or(() -> primary ? Optional.of("Another server") : Optional.empty());
        for (Member member : members) {
            if (host.isPresent() && member.seat.isPresent() && told.add(member)) {
                member.tell(
                        host.get() + " hosts the game now" + (running.isPaused() ? ", and it is still paused" : ""));
            }
        }
        if (--framesLeft == 0) {
            told.clear();
        }
    }
}
