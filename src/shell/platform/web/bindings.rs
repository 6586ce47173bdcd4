//! Declarations of what the browser and the scripts in this folder provide.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn performance_now() -> f64;

    pub type File;
    #[wasm_bindgen(method, getter)]
    pub fn size(this: &File) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &File) -> String;
    #[wasm_bindgen(method)]
    pub fn slice(this: &File, start: usize, end: usize) -> File;
    #[wasm_bindgen(method, catch, js_name = arrayBuffer)]
    pub async fn array_buffer(this: &File) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen(module = "/src/shell/platform/web/history.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchHistory)]
    pub fn watch_history(on_back: JsValue, on_link: JsValue);
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
    #[wasm_bindgen(js_name = setBackDepth)]
    pub fn set_back_depth(depth: usize);
}

#[wasm_bindgen(module = "/src/shell/platform/web/persistence.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchPersistence)]
    pub fn watch_persistence(on_risk: JsValue);
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
}

#[wasm_bindgen(module = "/src/shell/platform/web/device.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchVisibility)]
    pub fn watch_visibility(on_change: JsValue);
    pub async fn sleep(milliseconds: f64);
    #[wasm_bindgen(js_name = nextTask)]
    pub async fn next_task();
    #[wasm_bindgen(js_name = randomSeed)]
    pub fn random_seed() -> u64;
    pub fn vibrate(pattern: &[u8]);
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(awake: bool);
    #[wasm_bindgen(js_name = setDarkChrome)]
    pub fn set_dark_chrome(dark: Option<bool>);
}

#[wasm_bindgen(module = "/src/shell/platform/web/exchange.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    pub async fn share(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = fetchText)]
    pub async fn fetch_text(name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn copy(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn paste() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = blobOf)]
    pub fn blob_of(bytes: &[u8]) -> JsValue;
    #[wasm_bindgen(catch)]
    pub fn download(name: &str, pieces: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = chooseFile)]
    pub async fn choose_file(types: &str, camera: Option<&str>) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = readText)]
    pub async fn read_text(file: &File) -> Result<JsValue, JsValue>;
}
