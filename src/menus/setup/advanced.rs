//! The set-up screen's second page, for club players: rule, opening, clock, names and engines.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use wuzi_play::{Opponent, Seat, Setup};
use wuzi_rules::{Rule, Rules, TimeControl};
use wuzi_words::t;

use super::rules::{Page, TurnPage};
use super::setup::{engine_row, footer, is_for_friend};
use super::setup_changes::{ChooseRules, SIZE};
use crate::game::board::Open;
use crate::platform::IS_BROWSER;
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::intent::Then;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::space;
use crate::ui::{El, Field, Ui};

const PER_MOVE: TimeControl = TimeControl::PerMove { seconds: 30 };
const TOTAL: TimeControl = TimeControl::Total { seconds: 600, increment: 5 };

pub fn view(ui: &Ui) -> El {
    let (game, rules) = (&ui.settings().game, ui.settings().game.rules());
    let offered = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
    let rule = ui.choice("rule", offered.map(|r| (r, text::rule(ui, r))), rules.rule(), |rule| {
        ChooseRules(Rules::new(rules.size(), rules.line(), rule))
    });
    let strict = rules.is_renju().then(|| {
        let options = [(false, t!(ui, "fouls-marked")), (true, t!(ui, "strict"))];
        let choice = ui.choice("strict", options, game.strict, ChangeSetup::Strict).grow(1.0);
        El::row(space::NORMAL).child(ui.caption(t!(ui, "fouls")).no_wrap()).child(choice)
    });
    let shown = if rules.rule() == Rule::CaroOverline { Rule::Caro } else { rules.rule() };
    let page = game.opening_rule().map_or(Page::Rule(shown), Page::OpeningRule);
    let heading = El::row(0.0).child(ui.title("club-play")).child(El::spacer());
    El::column(space::NORMAL)
        .child(
            heading.child(ui.link("explain-rules").on(TurnPage(page).then(Go::To(Screen::Rules)))),
        )
        .child(ui.section("rule", rule).child(ui.refusal(SIZE)))
        .child(ui.section("opening-rule", opening_rules(ui, game)))
        .child(strict)
        .child(clock(ui, game.clock))
        .child(names(ui, game).filter(|_| !is_for_friend(ui)))
        .child((!is_for_friend(ui) && !IS_BROWSER).then(|| engine_row(ui, game)))
        .child(El::spacer())
        .child(footer(ui, Open::NewGame))
}

fn opening_rules(ui: &Ui, game: &Setup) -> El {
    let rules: Vec<_> = game.opening_rules().map(Some).collect();
    if rules.is_empty() {
        return ui.caption(t!(ui, "opening-needs-five"));
    }
    El::row(space::CLOSE).wrapping().children([None].into_iter().chain(rules).map(|rule| {
        let label =
            rule.map_or_else(|| t!(ui, "opening-rule-none"), |it| text::opening_rule(ui, it));
        let button = ui.labelled(format!("opening/{}", rule.map_or("none", |it| it.name())), label);
        let button =
            button.small().chosen(rule == game.opening_rule()).on(ChangeSetup::OpeningRule(rule));
        button.height(38.0).padding(space::CLOSE, 0.0).style(|node| node.flex_grow = 1.0)
    }))
}

fn clock(ui: &Ui, control: Option<TimeControl>) -> El {
    let options = [
        (None, t!(ui, "clock-none")),
        (Some(PER_MOVE), t!(ui, "clock-per-move")),
        (Some(TOTAL), t!(ui, "clock-total")),
    ];
    let kind =
        control.map(|c| if matches!(c, TimeControl::PerMove { .. }) { PER_MOVE } else { TOTAL });
    let kinds = ui.choice("clock", options, kind, |chosen| {
        ChangeSetup::Clock(if chosen == kind { control } else { chosen })
    });
    let numbers = match control {
        None => Vec::new(),
        Some(TimeControl::PerMove { seconds }) => {
            vec![number(ui, "clock-seconds", seconds, 1..=3600, |seconds| TimeControl::PerMove {
                seconds,
            })]
        }
        Some(TimeControl::Total { seconds, increment }) => vec![
            number(ui, "clock-minutes", seconds.div_ceil(60), 1..=600, move |minutes| {
                TimeControl::Total { seconds: minutes * 60, increment }
            }),
            number(ui, "clock-increment", increment, 0..=600, move |increment| {
                TimeControl::Total { seconds, increment }
            }),
        ],
    };
    let numbers = if ui.is_tall() {
        El::column(space::NORMAL).children(numbers)
    } else {
        ui.buttons(numbers)
    };
    let numbers = numbers.style(|it| {
        it.align_items = if ui.is_tall() { AlignItems::Stretch } else { AlignItems::Start }
    });
    El::column(space::NORMAL).child(ui.section("clock", kinds)).child(numbers)
}

/// One of the clock's numbers: typed, or stepped with the buttons beside it.
fn number(
    ui: &Ui,
    id: &'static str,
    value: u32,
    range: RangeInclusive<u32>,
    control: impl Fn(u32) -> TimeControl + Copy + Send + Sync + 'static,
) -> El {
    let (least, most) = range.into_inner();
    let set = move |value: u32| ChangeSetup::Clock(Some(control(value)));
    let field = Field::new(id, t!(ui, id), value.to_string(), move |ui, typed| {
        let value = typed.trim().parse().ok().filter(|value| (least..=most).contains(value));
        Ok(set(value.ok_or_else(|| t!(ui, "number-out-of-range", min = least, max = most))?).into())
    });
    let stride = |from: u32| if from >= 10 { 5 } else { 1 };
    let (less, more) = (
        value.saturating_sub(stride(value.saturating_sub(1))),
        value.saturating_add(stride(value)),
    );
    let step = |label: &str, spoken: &str, to: u32| {
        let to = to.clamp(least, most);
        ui.labelled(format!("{id}{label}"), label.into())
            .spoken(spoken)
            .enabled(to != value)
            .on(set(to))
            .width(46.0)
    };
    let row = El::row(space::TIGHT)
        .child(step("−", "decrease", less))
        .child(ui.field(field.hint(String::new())).grow(1.0))
        .child(step("+", "increase", more));
    ui.section(id, row).child(ui.refusal(id))
}

fn names(ui: &Ui, game: &Setup) -> Option<El> {
    let field = |id: &'static str, value: &String, seat: Seat| {
        let name =
            move |_: &Ui, typed: &str| Ok(ChangeSetup::Name(seat, typed.trim().into()).into());
        ui.field(Field::new(id, t!(ui, id), value.clone(), name).any_script()).grow(1.0)
    };
    let first = field("first-name", &game.first_name, Seat::First);
    let second = (game.opponent == Opponent::Human)
        .then(|| field("second-name", &game.second_name, Seat::Second));
    (game.opponent != Opponent::Watch)
        .then(|| ui.section("names", El::row(space::NORMAL).child(first).child(second)))
}
