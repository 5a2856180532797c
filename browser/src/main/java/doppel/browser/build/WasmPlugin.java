package doppel.browser.build;

import org.teavm.jso.impl.JSBodyRepository;
import org.teavm.jso.impl.JSOPlugin;
import org.teavm.vm.spi.After;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Joins TeaVM's build, which makes one of these by itself. */
@After(JSOPlugin.class)
public final class WasmPlugin implements TeaVMPlugin {
    private static JSBodyRepository scripts = new JSBodyRepository();

    @Override
    public void install(TeaVMHost host) {
        scripts = host.getService(JSBodyRepository.class);
        host.add(new MethodSupplier());
        host.add(new SignatureFixes());
    }

    /** The JavaScript that the last build met in annotations. */
    static JSBodyRepository scripts() {
        return scripts;
    }
}
