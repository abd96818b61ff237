from bridge.kernels import assembly, wgsl

for generator in (assembly, wgsl):
    generator.SCRIPT.write_text(generator.script())
