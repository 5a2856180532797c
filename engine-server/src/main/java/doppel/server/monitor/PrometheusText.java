package doppel.server.monitor;

/** Writes Prometheus's text format: a metric's heading, then its values. */
final class PrometheusText {
    private final StringBuilder text = new StringBuilder();
    private String metric = "";

    PrometheusText gauge(String name, String help) {
        return heading(name, "gauge", help);
    }

    PrometheusText counter(String name, String help) {
        return heading(name, "counter", help);
    }

    private PrometheusText heading(String name, String type, String help) {
        metric = "doppel_" + name;
        text.append("# HELP " + metric + " " + help + "\n# TYPE " + metric + " " + type + "\n");
        return this;
    }

    void value(Number value) {
        text.append(metric + " " + value + "\n");
    }

    void value(Number value, String label, String labelValue) {
        String escaped = labelValue.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        text.append(metric + "{" + label + "=\"" + escaped + "\"} " + value + "\n");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
