//! The set-up screen's second page, for club players: rule, opening, clock, names and engines.

use bevy::prelude::*;
use wuzi_play::{Opponent, Seat, Setup};
use wuzi_rules::{OpeningRule, Rule, Rules};
use wuzi_words::t;

use super::changes::{ChooseRules, SIZE_FIELD};
use super::clock::clock_section;
use super::opponent::engine_section;
use super::{footer, is_for_friend};
use crate::game::board::Open;
use crate::menus::rules::{MAIN_RULES, RulesPage, ShowRulesPage};
use crate::platform::IS_BROWSER;
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::intent::Then;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::space;
use crate::ui::{AddViews, El, Field, Ui};

const OPENING_RULE_HEIGHT: f32 = 38.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::AdvancedSetup, view);
}

fn view(ui: &Ui) -> El {
    let setup = &ui.settings().game;
    let can_use_engine = !is_for_friend(ui) && !IS_BROWSER;
    El::column(space::NORMAL)
        .child(heading(ui, setup))
        .child(rule_section(ui, setup.rules()))
        .child(ui.section("opening-rule", opening_rule_choice(ui, setup)))
        .child(fouls_row(ui, setup))
        .child(clock_section(ui, setup.clock))
        .child(names_section(ui, setup))
        .child(can_use_engine.then(|| engine_section(ui)))
        .child(El::spacer())
        .child(footer(ui, Open::NewGame))
}

/// Returns the title, with a link to the page that explains what is chosen.
fn heading(ui: &Ui, setup: &Setup) -> El {
    let page = match (setup.opening_rule(), setup.rules().rule()) {
        (Some(opening_rule), _) => RulesPage::OpeningRule(opening_rule),
        (None, Rule::CaroOverline) => RulesPage::Rule(Rule::Caro),
        (None, rule) => RulesPage::Rule(rule),
    };
    El::row(0.0)
        .child(ui.title("club-play"))
        .child(El::spacer())
        .child(ui.link("explain-rules").on(ShowRulesPage(page).then(Go::To(Screen::Rules))))
}

fn rule_section(ui: &Ui, rules: Rules) -> El {
    let options = MAIN_RULES.map(|rule| (rule, text::rule(ui, rule)));
    let choose = |rule| ChooseRules(Rules::new(rules.size(), rules.line(), rule));
    let choice = ui.choice("rule", options, rules.rule(), choose);
    ui.section("rule", choice).child(ui.refusal(SIZE_FIELD))
}

/// Returns a button for each opening rule that suits the game, or a note that none does.
fn opening_rule_choice(ui: &Ui, setup: &Setup) -> El {
    if setup.opening_rules().next().is_none() {
        return ui.caption(t!(ui, "opening-needs-five"));
    }
    let buttons = setup.opening_rules().map(|rule| opening_rule_button(ui, setup, Some(rule)));
    El::row(space::CLOSE).wrapping().child(opening_rule_button(ui, setup, None)).children(buttons)
}

fn opening_rule_button(ui: &Ui, setup: &Setup, rule: Option<OpeningRule>) -> El {
    let button = match rule {
        Some(rule) => ui.labelled(format!("opening/{}", rule.name()), text::opening_rule(ui, rule)),
        None => ui.labelled("opening/none", t!(ui, "opening-rule-none")),
    };
    button
        .small()
        .chosen(rule == setup.opening_rule())
        .on(ChangeSetup::OpeningRule(rule))
        .height(OPENING_RULE_HEIGHT)
        .padding(space::CLOSE, 0.0)
        .style(|node| node.flex_grow = 1.0)
}

/// Returns renju's choice between marking the forbidden points and a strict game, which hides them.
fn fouls_row(ui: &Ui, setup: &Setup) -> Option<El> {
    if !setup.rules().is_renju() {
        return None;
    }
    let options = [(false, t!(ui, "fouls-marked")), (true, t!(ui, "strict"))];
    let row = El::row(space::NORMAL)
        .child(ui.caption(t!(ui, "fouls")).no_wrap())
        .child(ui.choice("strict", options, setup.strict, ChangeSetup::Strict).grow(1.0));
    Some(row)
}

/// Returns a field for the name of each person who plays a local game.
fn names_section(ui: &Ui, setup: &Setup) -> Option<El> {
    if is_for_friend(ui) || setup.opponent == Opponent::Watch {
        return None;
    }
    let mut fields = vec![name_field(ui, "first-name", &setup.first_name, Seat::First)];
    if setup.opponent == Opponent::Human {
        fields.push(name_field(ui, "second-name", &setup.second_name, Seat::Second));
    }
    Some(ui.section("names", El::row(space::NORMAL).children(fields)))
}

fn name_field(ui: &Ui, id: &'static str, name: &str, seat: Seat) -> El {
    let submit = move |_: &Ui, typed: &str| Ok(ChangeSetup::Name(seat, typed.trim().into()).into());
    ui.field(Field::new(id, t!(ui, id), name.into(), submit).any_script()).grow(1.0)
}
