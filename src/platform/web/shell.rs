//! The page's services, as `web/src/contract.ts` states them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = mangalaShell)]
extern "C" {
    pub fn listen(deliver: JsValue);
    #[wasm_bindgen(catch, js_name = storageRead)]
    pub fn storage_read(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = storageWrite)]
    pub fn storage_write(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = storageOffer)]
    pub fn storage_offer(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = storageRemove)]
    pub fn storage_remove(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = storageKeys)]
    pub fn storage_keys() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(js_name = storageIsWriting)]
    pub fn storage_is_writing() -> bool;
    #[wasm_bindgen(js_name = storageIsRefusing)]
    pub fn storage_is_refusing() -> bool;
    #[wasm_bindgen(js_name = storageIsPersistent)]
    pub fn storage_is_persistent() -> bool;
    #[wasm_bindgen(js_name = tabNote)]
    pub fn tab_note() -> String;
    #[wasm_bindgen(js_name = setTabNote)]
    pub fn set_tab_note(note: &str);
    #[wasm_bindgen(js_name = takeAddress)]
    pub fn take_address() -> String;
    pub fn surroundings() -> JsValue;
    pub fn setting(name: &str) -> String;
    #[wasm_bindgen(js_name = canvasWidth)]
    pub fn canvas_width() -> u32;
    #[wasm_bindgen(js_name = canvasHeight)]
    pub fn canvas_height() -> u32;
    pub fn mirror(json: &str);
    #[wasm_bindgen(js_name = deferredFile)]
    pub fn deferred_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = canThinkAbout)]
    pub fn can_think_about(game: &str) -> bool;
    pub fn think(question: &str, game: &str);
    pub fn copy(text: &str);
    pub fn paste();
    pub fn share(text: &str);
    #[wasm_bindgen(js_name = sharePicture)]
    pub fn share_picture(name: &str, png: &[u8]);
    #[wasm_bindgen(js_name = exportFile)]
    pub fn export_file(name: &str, text: &str);
    pub fn print(page: &str);
    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(limit: usize);
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(prompt: &str);
    pub fn play(name: &str, wav: &[u8], speed: f32, volume: f32);
    pub fn vibrate(milliseconds: u32);
    #[wasm_bindgen(js_name = keepScreenOn)]
    pub fn keep_screen_on(is_wanted: bool);
    pub fn install();
}
