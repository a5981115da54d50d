//! The controls for the open file: which of its games is shown, and its rule and encoding.

use bevy::prelude::*;
use wuzi_record::RuleSource;
use wuzi_rules::Rule;
use wuzi_study::Replay;
use wuzi_words::t;

use super::ARROW_WIDTH;
use crate::game::board::Open;
use crate::text;
use crate::ui::navigation::{Go, Overlay};
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Ui};

const LINK_HEIGHT: f32 = 22.0;

/// Returns the row that leads to the file's previous and next game, if it has more than one.
pub fn game_switch(ui: &Ui, replay: &Replay) -> Option<El> {
    let (index, count) = replay.place_in_file();
    if count < 2 {
        return None;
    }
    let arrow = |id, sign, is_enabled, game| {
        let button = ui.labelled(id, String::from(sign)).spoken(id).small();
        button.enabled(is_enabled).on(Open::GameOfFile(game)).size(ARROW_WIDTH, height::TINY)
    };
    let label = t!(ui, "game-of", n = index + 1, total = count);
    let row = El::row(space::TIGHT)
        .child(ui.text(label, font::SMALL).no_wrap().grow(1.0))
        .child(arrow("game-before", "‹", index > 0, index.saturating_sub(1)))
        .child(arrow("game-after", "›", index + 1 < count, index + 1));
    Some(row)
}

/// Returns the controls that correct the rule and the encoding, where the file did not state them.
pub fn file_guesses(ui: &Ui, replay: &Replay) -> Option<El> {
    let rule_message = match replay.record().rule_source() {
        RuleSource::Stated => None,
        RuleSource::Assumed => Some("rule-assumed"),
        RuleSource::Guessed => Some("rule-guessed"),
    };
    let encoding = encoding_link(ui, replay);
    if rule_message.is_none() && encoding.is_none() {
        return None;
    }
    let caption = rule_message.map(|message| ui.caption(t!(ui, message)).no_wrap());
    let heading = El::row(0.0)
        .wrapping()
        .padding(space::TIGHT, 0.0)
        .child(caption.map(|caption| caption.named("rule-source")))
        .child(El::spacer())
        .child(encoding);
    let rules = rule_message.map(|_| rule_choice(ui, replay.rules().rule()));
    Some(El::column(space::THIN).child(heading).child(rules))
}

/// Returns a button for each rule that the record can be read under.
fn rule_choice(ui: &Ui, current: Rule) -> El {
    let buttons = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro].map(|rule| {
        ui.labelled(format!("rule/{rule}"), text::rule(ui, rule))
            .small()
            .chosen(rule == current)
            .on(Open::UnderRule(rule))
            .height(height::TINY)
            .padding(0.0, 0.0)
    });
    // Each button takes the width of its label first, since one name may be far longer than another.
    let buttons = buttons.map(|button| button.style(|node| node.flex_grow = 1.0));
    El::row(space::TIGHT).wrapping().children(buttons)
}

/// Returns a link that names the encoding in which the file was read, and offers the others.
pub fn encoding_link(ui: &Ui, replay: &Replay) -> Option<El> {
    let name = replay.source()?.encoding?.name();
    let link = ui.labelled_link("encoding", t!(ui, "encoding-is", name = name));
    Some(link.on(Go::Over(Overlay::Encoding)).height(LINK_HEIGHT))
}
