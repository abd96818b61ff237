import { load } from "webnn-bridge";

globalThis.load = load;
