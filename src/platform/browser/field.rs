//! The page's own text field, which lies over the open one. Only such a field brings up a phone's
//! keyboard or an input method.

use bevy::prelude::*;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::send_input;
use crate::ui::keys::{Modifiers, key_named};
use crate::ui::pending::Input;

#[wasm_bindgen(raw_module = "./field.js")]
extern "C" {
    #[wasm_bindgen(js_name = onTyping)]
    fn on_typing(text: JsValue, key: JsValue);
    #[wasm_bindgen(js_name = showField)]
    fn show_field(json: &str);
}

/// What the page's field is to look like. Sizes are in the page's pixels, and colours are CSS's.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageField {
    pub id: &'static str,
    pub label: String,
    pub text: String,
    pub place: [f32; 4],
    pub text_size: f32,
    pub colors: [String; 2],
    pub has_lines: bool,
    pub is_prose: bool,
}

/// Shows the page's field, or hides it for `None`.
pub fn show(field: Option<PageField>) {
    show_field(&serde_json::to_string(&field).expect("it is plain data"));
}

pub(super) fn plugin(_: &mut App) {
    let key = |name: String, shift: bool, command: bool| {
        if let Some(code) = key_named(&name) {
            send_input(super::key(code, Modifiers { shift, command, alt: false }));
        }
    };
    on_typing(
        Closure::<dyn Fn(String)>::new(|text| send_input(Input::Typed(text))).into_js_value(),
        Closure::<dyn Fn(String, bool, bool)>::new(key).into_js_value(),
    );
}
