//! The screen's texts and controls as unseen elements of the page, since a screen reader finds
//! nothing in a canvas.

use accesskit::{Action, Role, Toggled, TreeId};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::ui::UiStack;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::send_input;
use crate::ui::pending::Input;
use crate::ui::viewport::Viewport;

#[wasm_bindgen(raw_module = "./mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = onPress)]
    fn on_press(callback: JsValue);
    fn mirror(json: &str);
    fn announce(text: &str);
}

/// A text or a control, as the page is told of it.
#[derive(Serialize)]
struct Element<'a> {
    id: &'a str,
    role: Option<&'static str>,
    text: &'a str,
    checked: Option<bool>,
    disabled: bool,
    /// The element's left, top, width and height, in the page's pixels.
    place: [f32; 4],
}

pub(super) fn plugin(app: &mut App) {
    let press = |id: String| {
        let request = accesskit::ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: 0.into(),
            data: None,
        };
        send_input(Input::ScreenReader(id, request));
    };
    on_press(Closure::<dyn Fn(String)>::new(press).into_js_value());
    app.add_systems(Last, (mirror_screen, mirror_announcement));
}

/// Tells the page what is on the screen, whenever that changes.
fn mirror_screen(
    nodes: Query<(&AccessibilityNode, &ComputedNode, &UiGlobalTransform, Option<&Name>)>,
    stack: Res<UiStack>,
    viewport: Res<Viewport>,
    mut shown: Local<String>,
) {
    let mut elements = Vec::new();
    for (node, size, at, name) in nodes.iter_many(&stack.uinodes) {
        let role = match node.role() {
            Role::Button | Role::TextInput => Some("button"),
            Role::RadioButton => Some("radio"),
            Role::Switch => Some("switch"),
            Role::Dialog => {
                elements.clear();
                continue;
            }
            Role::Label => None,
            _ if name.is_some() => None,
            _ => continue,
        };
        let size = size.size;
        let corner = at.translation - size / 2.0;
        elements.push(Element {
            id: name.map_or("", Name::as_str),
            role,
            text: node.label().or(node.value()).unwrap_or_default(),
            checked: node.toggled().map(|state| state == Toggled::True),
            disabled: node.is_disabled(),
            place: [corner.x, corner.y, size.x, size.y]
                .map(|pixels| pixels / viewport.scale_factor),
        });
    }
    let json = serde_json::to_string(&elements).expect("it is plain data");
    if json != *shown {
        mirror(&json);
        *shown = json;
    }
}

fn mirror_announcement(nodes: Query<&AccessibilityNode, Without<Node>>) {
    announce(nodes.iter().find_map(|node| node.value()).unwrap_or_default());
}
