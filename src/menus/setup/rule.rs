//! The choice of the rule, the opening rule, and how fouls are treated.

use bevy::prelude::*;
use wuzi_play::Setup;
use wuzi_rules::{OpeningRule, Rule, Rules};
use wuzi_words::t;

use super::changes::{ChooseRules, SIZE_FIELD};
use crate::menus::rules::{MAIN_RULES, RulesPage, ShowRulesPage};
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::intent::Then;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::space;
use crate::ui::{El, Ui};

const OPENING_RULE_HEIGHT: f32 = 38.0;

pub(super) fn sections(ui: &Ui, setup: &Setup) -> Vec<El> {
    let mut sections = vec![
        rule_section(ui, setup.rules()),
        ui.section("opening-rule", opening_rule_choice(ui, setup)),
    ];
    sections.extend(fouls_row(ui, setup));
    sections.push(El::row(0.0).child(explanation_link(ui, setup)));
    sections
}

/// Returns a link to the page that explains what is chosen.
fn explanation_link(ui: &Ui, setup: &Setup) -> El {
    let page = match (setup.opening_rule(), setup.rules().rule()) {
        (Some(opening_rule), _) => RulesPage::OpeningRule(opening_rule),
        (None, Rule::CaroOverline) => RulesPage::Rule(Rule::Caro),
        (None, rule) => RulesPage::Rule(rule),
    };
    ui.link("explain-rules").on(ShowRulesPage(page).then(Go::To(Screen::Rules)))
}

fn rule_section(ui: &Ui, rules: Rules) -> El {
    let options = MAIN_RULES.map(|rule| (rule, text::rule(ui, rule)));
    let choose = |rule| ChooseRules(Rules::new(rules.size(), rules.line(), rule));
    let choice = ui.choice("rule", options, rules.rule(), choose);
    El::column(space::SNUG).child(choice).child(ui.refusal(SIZE_FIELD))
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
