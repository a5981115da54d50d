//! The menus: the start screen, setting up a game, the rules, the settings and the players.

mod keys;
mod more;
mod pause;
mod preview;
mod profiles;
mod rebinding;
mod rules;
mod settings;
mod setup;
mod setup_changes;
mod start;

use bevy::prelude::*;

use crate::feature::Feature;
use crate::schedule::{Step, StepSystems};
use crate::ui::navigation::{Overlay, Screen};
use crate::ui::{AddViews, Dialog, Slot};

pub const FEATURE: Feature = Feature { plugin, engine_jobs: Vec::new };

fn plugin(app: &mut App) {
    app.add_plugins((preview::plugin, setup_changes::plugin))
        .init_resource::<rules::Page>()
        .add_observer(rules::turn_page)
        .init_resource::<rebinding::Rebinding>()
        .add_observer(rebinding::wait_for_key)
        .add_observer(rebinding::stop_waiting)
        .add_systems(
            Step,
            rebinding::capture_key.run_if(in_state(Screen::Keys)).in_set(StepSystems::Rebinding),
        )
        .add_screen(Screen::Start, start::view)
        .add_screen(Screen::Setup, setup::view)
        .add_screen(Screen::More, more::view)
        .add_screen(Screen::PlayOn, setup::play_on)
        .add_screen(Screen::Settings, settings::view)
        .add_screen(Screen::Keys, keys::view)
        .add_screen(Screen::Rules, rules::view)
        .add_screen(Screen::Profiles, profiles::view)
        .fill_slot(Slot::BoardCaption, setup::caption)
        .add_dialog(|ui| {
            let is_open = ui.navigation().overlay == Overlay::Menu;
            is_open.then(|| Dialog { width: 500.0, content: pause::view(ui) })
        });
}
