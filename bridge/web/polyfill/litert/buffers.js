// Bytes into and out of LiteRT's tensor buffers.

/** A model's input, which is filled anew for each run.
 * @typedef {{ buffer: any, write: (bytes: Uint8Array) => void, free: () => void }} Port
 */

const [MAP_READ, COPY_SOURCE, COPY_TARGET, STORAGE] = [1, 4, 8, 128];

/** @template T @param {any} buffer @param {unknown} mode @param {(address: number) => T} use */
function locked(buffer, mode, use) {
  try {
    return use(buffer.lock(mode));
  } finally {
    buffer.unlock();
  }
}

/** @param {any} wasm @param {any} environment @param {any} type @returns {Port} */
export function heapPort(wasm, environment, type) {
  const kind = wasm.LiteRtTensorBufferType.HOST_MEMORY;
  const buffer = wasm.LiteRtTensorBuffer.createManaged(environment, kind, type, type.bytes());
  const { WRITE } = wasm.LiteRtTensorBufferLockMode;
  return {
    buffer,
    write: (bytes) => locked(buffer, WRITE, (address) => wasm.HEAPU8.set(bytes, address)),
    free: () => buffer.delete(),
  };
}

/** @param {any} wasm @param {any} buffer @returns {ArrayBuffer} */
export const readHeap = (wasm, buffer) =>
  locked(
    buffer,
    wasm.LiteRtTensorBufferLockMode.READ,
    (address) => wasm.HEAPU8.slice(address, address + buffer.packedSize()).buffer,
  );

/** @param {any} wasm @param {any} environment @param {any} type @param {any} gpu A GPUDevice. @returns {Port} */
export function gpuPort(wasm, environment, type, gpu) {
  const size = type.bytes();
  const memory = gpu.createBuffer({ size, usage: COPY_SOURCE | COPY_TARGET | STORAGE });
  const handle = wasm.WebGPU.importJsBuffer(memory);
  const kind = wasm.LiteRtTensorBufferType.WEB_GPU_BUFFER_PACKED;
  const buffer = wasm.LiteRtTensorBuffer.createFromWebGpuBuffer(
    environment,
    type,
    kind,
    handle,
    size,
  );
  return {
    buffer,
    write: (bytes) => gpu.queue.writeBuffer(memory, 0, bytes),
    free() {
      buffer.delete();
      wasm.wgpuBufferRelease(handle);
      memory.destroy();
    },
  };
}

/** The buffer may be deleted as soon as this returns.
 * @param {any} wasm @param {any} buffer @param {any} gpu @returns {Promise<ArrayBuffer>}
 */
export async function readGpu(wasm, buffer, gpu) {
  const size = buffer.packedSize();
  const copy = gpu.createBuffer({ size, usage: COPY_TARGET | MAP_READ });
  const commands = gpu.createCommandEncoder();
  const source = wasm.WebGPU.getJsObject(buffer.getWebGpuBuffer());
  commands.copyBufferToBuffer(source, buffer.offset(), copy, 0, size);
  gpu.queue.submit([commands.finish()]);
  try {
    await copy.mapAsync(MAP_READ);
    return copy.getMappedRange().slice(0);
  } finally {
    copy.destroy();
  }
}
