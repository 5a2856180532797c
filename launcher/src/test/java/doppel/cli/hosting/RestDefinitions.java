package doppel.cli.hosting;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.Needs;
import doppel.common.text.TextFile;
import doppel.common.wire.JsonText;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Agones' own Swagger files. They are read strictly: a field that they do not have is a fault. */
final class RestDefinitions {
    private final List<JsonNode> files;

    RestDefinitions() {
        Path folder = Needs.folder("DOPPEL_AGONES_DEFINITIONS");
        files = Stream.of("sdk.swagger.json", "beta.swagger.json")
                .map(name -> JsonText.read(TextFile.read(folder.resolve(name))))
                .toList();
    }

    /** What is wrong with a call and its answer. */
    List<String> faults(String method, String path, String contentType, String body, String answer) {
        for (JsonNode file : files) {
            for (var route : file.get("paths").properties()) {
                JsonNode operation = route.getValue().get(method.toLowerCase(Locale.ROOT));
                if (operation != null && path.matches(route.getKey().replaceAll("\\{[^}]*}", "[^/:]+"))) {
                    return Stream.concat(
                                    bodyFaults(file, operation, contentType, body),
                                    faults(
                                            file,
                                            operation.at("/responses/200/schema"),
                                            JsonText.read(answer),
                                            "answer"))
                            .map(fault -> method + " " + path + ": " + fault)
                            .toList();
                }
            }
        }
        return List.of(method + " " + path + " is not defined");
    }

    private static Stream<String> bodyFaults(JsonNode file, JsonNode operation, String contentType, String body) {
        return operation
                .path("parameters")
                .valueStream()
                .filter(parameter -> parameter.get("in").asText().equals("body"))
                .flatMap(parameter ->
                        body.isEmpty() || !file.at("/consumes/0").asText().equals(contentType)
                                ? Stream.of("needs a body of JSON")
                                : faults(file, parameter.get("schema"), JsonText.read(body), "body"));
    }

    private static Stream<String> faults(JsonNode file, JsonNode schema, JsonNode value, String where) {
        if (schema.has("$ref")) {
            return faults(file, file.at(schema.get("$ref").asText().substring(1)), value, where);
        }
        String type = schema.path("type").asText();
        if (type.equals("object") && value.isObject()) {
            return value.propertyStream().flatMap(field -> {
                JsonNode own = schema.path("properties").path(field.getKey());
                JsonNode its = own.isMissingNode() ? schema.path("additionalProperties") : own;
                return faults(file, its, field.getValue(), where + "." + field.getKey());
            });
        }
        if (type.equals("array") && value.isArray()) {
            return value.valueStream().flatMap(item -> faults(file, schema.get("items"), item, where + "[]"));
        }
        boolean number = schema.path("format").asText().equals("int64");
        boolean fits = (type.equals("string")
                        && value.isTextual()
                        && (!number || value.asText().matches("-?\\d+")))
                || (type.equals("integer") && value.isInt());
        return fits ? Stream.empty() : Stream.of(where + (type.isEmpty() ? " is not defined" : " is no " + type));
    }
}
