package doppel.client.doom.launch;

import doppel.client.finding.Downloads;
import doppel.common.doom.content.Library;
import doppel.common.doom.wad.DataFile;
import doppel.common.game.ContentFile;
import doppel.common.wire.Service;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;

/** The files of a game that this machine lacks and could fetch, and the way to fetch one. */
public record MissingFiles(List<ContentFile> files, Fetcher fetcher) {

    /** Fetches a file, and returns where it is kept. */
    public interface Fetcher {
        /** @param progress is told how many bytes have come */
        Path fetch(ContentFile file, LongConsumer progress);
    }

    /**
     * Those of a room's files that are offered, fit to keep and not in the library.
     *
     * @param warn is told why each other one that is missing will not be fetched
     */
    public static List<ContentFile> among(
            Service.FileList list, Library library, Downloads downloads, Consumer<String> warn) {
        List<ContentFile> files = list.setting().content();
        List<ContentFile> fetchable = new ArrayList<>();
        for (ContentFile file : files) {
            boolean offered = list.offered().contains(files.indexOf(file));
            // Base data is offered only if it is free. Otherwise the game explains its lack, and has a stand-in.
            if ((offered || !file.base()) && library.locate(file).isEmpty()) {
                objection(file, offered, downloads)
                        .ifPresentOrElse(
                                reason -> warn.accept(file.name() + " was not downloaded: " + reason),
                                () -> fetchable.add(file));
            }
        }
        return fetchable;
    }

    private static Optional<String> objection(ContentFile file, boolean offered, Downloads downloads) {
        if (!offered) {
            return Optional.of("the server does not offer it");
        }
        // A server does not get to leave any other kind of file on this machine.
        return downloads
                .objection(file)
                .or(() -> DataFile.isDataName(file.name())
                        ? Optional.empty()
                        : Optional.of("its name is not that of a game's file"));
    }

    /**
     * Asks the player, and fetches them all if they agree. One who says no sees stand-ins.
     *
     * @param user what needs the files, such as {@code "The server"}
     * @param verb what the player is about to do, such as {@code "Join"}
     */
    public void offer(Prompts prompts, String user, String verb) {
        String list = files.stream()
                .map(file -> file.name() + " (" + size(file.size()) + ")")
                .collect(Collectors.joining(", "));
        String question = user + " uses " + list
                + ", which this machine does not have. You can play without, but the art will differ.";
        // A patch holds no art, and its rules come with the world, so patches alone are not worth a question.
        if (files.stream().anyMatch(file -> !DataFile.isPatchName(file.name()))
                && prompts.suggest(
                        "Download?", question, "Download and " + verb.toLowerCase(Locale.ROOT), verb + " without")) {
            for (ContentFile file : files) {
                fetcher.fetch(
                        file, bytes -> prompts.progress("Downloading " + file.name(), (double) bytes / file.size()));
            }
        }
    }

    private static String size(long bytes) {
        return bytes < 1 << 20
                ? (bytes + 1023) / 1024 + " KiB"
                : String.format(Locale.ROOT, "%.1f MiB", bytes / (double) (1 << 20));
    }
}
