// What wasm-bindgen makes of src/app/web.rs.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function play(isForFingers: boolean, hasGame: boolean, isPaused: boolean): void;
export function serve(kind: number, request: Uint8Array): void;
