//! The browser's clipboard, which has to be asked and answers later.

use std::marker::PhantomData;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::send_input;
use crate::platform::clipboard::{Copied, Pasted};
use crate::schedule::{Step, StepSystems};
use crate::ui::pending::{Input, PendingInput};

pub(super) fn plugin(app: &mut App) {
    on_paste(
        Closure::<dyn Fn(String)>::new(|text| send_input(Input::Pasted(text))).into_js_value(),
    );
    app.add_systems(Step, trigger_answers.in_set(StepSystems::Pointer));
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = onPaste)]
    fn on_paste(callback: JsValue);
    #[wasm_bindgen(js_name = askForPaste)]
    fn ask_for_paste();
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, callback: JsValue);
}

/// The browser's half of `platform::clipboard::Clipboard`.
///
/// It never reads or writes at once: in a text field, the page's own field cuts, copies and pastes.
#[derive(SystemParam)]
pub struct SystemClipboard<'w> {
    _world: PhantomData<&'w ()>,
}

impl SystemClipboard<'_> {
    pub fn read(&mut self) -> String {
        String::new()
    }

    pub fn write(&mut self, _: String) -> bool {
        false
    }

    pub fn copy(&mut self, text: String, _: &mut Commands) {
        let answer = |has_succeeded: bool| send_input(Input::Copied(has_succeeded));
        copy_text(&text, Closure::once_into_js(answer));
    }

    pub fn paste(&mut self, _: &mut Commands) {
        ask_for_paste();
    }
}

/// Turns the browser's answers, which come in turn with the other input, into events.
fn trigger_answers(pending: Res<PendingInput>, mut commands: Commands) {
    match &pending.0 {
        Some(Input::Pasted(text)) => commands.trigger(Pasted { text: text.clone() }),
        Some(Input::Copied(is_copied)) => commands.trigger(Copied { has_succeeded: *is_copied }),
        _ => {}
    }
}
