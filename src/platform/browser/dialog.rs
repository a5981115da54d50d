//! The page's dialog for a file to open.

use wasm_bindgen::prelude::*;
use wuzi_disk as disk;

use crate::platform::dialog::{PickFile, Picked};
use crate::platform::job::Listener;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(callback: JsValue);
}

/// Shows nothing. A page's dialog cannot block a task, so the runner calls [`pick`] instead.
pub fn show(_: PickFile) -> Picked {
    Picked::NoDialog
}

/// Opens the dialog. A new file is a download, which has no dialog: its name is typed.
pub fn pick(request: &PickFile, listener: Box<dyn Listener>) {
    let answer = |picked: Picked| {
        listener.report_answer(Box::new(picked));
        listener.finish();
    };
    if request.new_name.is_some() {
        answer(Picked::NoDialog);
        return;
    }
    pick_file(Closure::once_into_js(move |name: Option<String>, bytes: Option<Vec<u8>>| {
        let path = name.zip(bytes).map(|(name, bytes)| disk::add_upload(&name, bytes));
        answer(path.map_or(Picked::Cancelled, Picked::Path));
    }));
}
