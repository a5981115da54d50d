//! The pictures of the people at the board.

use wuzi_picture::Avatar;
use wuzi_play::LiveGame;
use wuzi_rules::Color as Side;

use crate::saving::Profiles;
use crate::ui::Ui;

/// Returns the picture of the person who plays a side, if they are one of this computer's players.
pub fn avatar_of(ui: &Ui, game: &LiveGame, side: Side) -> Option<Avatar> {
    let profiles = ui.get::<Profiles>();
    if !profiles.shows_pictures() || !game.is_human(game.seat_of(side)) {
        return None;
    }
    // A record knows its players only by their names.
    let name = |side: Side| &game.info().players[side].name;
    let own_name = &ui.settings().game.first_name;
    let is_current =
        game.lone_human().is_some() || (name(side) == own_name && name(!side) != own_name);
    let profile = if is_current { profiles.current() } else { profiles.named(ui, name(side))? };
    Some(profiles.picture(profile))
}
