//! The set-up screen: game, board, line, opponent, level, and who moves first.

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_engine::Level;
use wuzi_play::{ColorChoice, Opponent, Setup};
use wuzi_rules::{Color as Side, OpeningRule, Rule, Rules, Size, max_handicap};
use wuzi_words::t;

use super::setup_changes::{ChooseRules, SIZE};
use crate::game::board::Open;
use crate::platform::IS_BROWSER;
use crate::saving::files::AskForPath;
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Purpose, Screen};
use crate::ui::sizes::{font, height, space};
use crate::ui::viewport::Viewport;
use crate::ui::{El, Field, Shortcut, Slider, Ui, UseField, back_button};

#[derive(Clone, Copy, PartialEq)]
enum Preset {
    TicTacToe,
    Gomoku,
    Renju,
    Custom,
}

pub fn view(ui: &Ui) -> El {
    let rules = ui.settings().game.rules();
    let lines = (Rules::MIN_LINE..=Rules::MAX_LINE).map(|line| (line, line.to_string()));
    let lines = ui.choice("line", lines, rules.line(), |line| {
        ChooseRules(Rules::new(rules.size(), line, rules.rule()))
    });
    El::column(space::CLOSE)
        .child(ui.title(if is_for_friend(ui) { "change-game" } else { "new-game" }))
        .child(ui.section("game", presets(ui, rules)))
        .child(ui.section("board", size_row(ui, rules)))
        .child(ui.section("line", lines).child(ui.refusal(SIZE)))
        .children(match is_for_friend(ui) {
            true => vec![sides(ui, rules, "you-play")],
            false => opponent_rows(ui, rules),
        })
        .child(handicap(ui, &ui.settings().game))
        .child(
            El::row(0.0).child(
                ui.labelled_link("more", text::more_label(ui, &ui.settings().game))
                    .on(Go::To(Screen::More)),
            ),
        )
        .child(El::spacer())
        .child(footer(ui, Open::NewGame))
}

/// The same choice of opponent, for the position on the board.
pub fn play_on(ui: &Ui) -> El {
    El::column(space::WIDE)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(ui.title("play-on"))
        .child(ui.caption(text::to_move(ui, ui.board().game())))
        .children(opponent_rows(ui, ui.board().rules()))
        .child(footer(ui, Open::PlayOn).margin_top(ui.wide_or(space::WIDE, 0.0)))
}

/// Under the board on the set-up screen: what wins.
pub fn caption(ui: &Ui) -> Option<El> {
    let has_goal = matches!(ui.screen(), Screen::Setup | Screen::More);
    (has_goal && !ui.is_narrow()).then(|| {
        let (viewport, area) = (ui.get::<Viewport>(), ui.frame().board);
        let top = viewport.outline().max.y / viewport.unit + 12.0;
        let text = ui.text(text::goal(ui, ui.board().rules()), font::BODY).color(ui.colors.muted);
        El::placed(Rect::new(area.min.x, top, area.max.x, top + 50.0))
            .style(|node| node.align_items = AlignItems::Center)
            .child(text.justify(Justify::Center))
    })
}

pub fn footer(ui: &Ui, start: Open) -> El {
    let rule = ui.settings().game.opening_rule().filter(|_| matches!(start, Open::NewGame));
    let (label, start): (_, Intent) = match rule {
        _ if is_for_friend(ui) => (t!(ui, "ok"), Go::BackTo(Screen::Friend).into()),
        Some(rule) => (t!(ui, "start-under", rule = text::opening_rule(ui, rule)), start.into()),
        None => (t!(ui, "start"), start.into()),
    };
    let button = ui.labelled("start", label).primary().key(Shortcut::Key(KeyCode::Enter));
    let button = button.quiet_key(Shortcut::Bound(KeyAction::Yes)).on(start);
    El::row(space::ROOMY)
        .pinned()
        .child(back_button(ui))
        .child(button.height(ui.wide_or(height::LARGE, height::TOUCH)).grow(1.0))
}

/// Whether the game that is set up is one that a friend has been invited to.
pub fn is_for_friend(ui: &Ui) -> bool {
    ui.navigation().is_within(Screen::Friend)
}

fn presets(ui: &Ui, rules: Rules) -> El {
    let current = match rules.rule() {
        _ if rules.is_tic_tac_toe() => Preset::TicTacToe,
        _ if rules.size() != Size::STANDARD || rules.line() != 5 => Preset::Custom,
        Rule::Renju => Preset::Renju,
        _ => Preset::Gomoku,
    };
    let options = [
        (Preset::TicTacToe, t!(ui, "tic-tac-toe")),
        (Preset::Gomoku, t!(ui, "gomoku")),
        (Preset::Renju, t!(ui, "rule-renju")),
        (Preset::Custom, t!(ui, "custom")),
    ];
    ui.choice("game", options, current, |preset| -> Intent {
        let (side, rule) = match preset {
            Preset::TicTacToe => (3, Rule::Freestyle),
            Preset::Gomoku => (15, Rule::Freestyle),
            Preset::Renju => (15, Rule::Renju),
            Preset::Custom => return UseField::Open(size_field(ui, rules)).into(),
        };
        let size = Size::new(side, side).expect("the presets are in range");
        ChooseRules(Rules::with_default_line(size, rule)).into()
    })
}

fn size_field(ui: &Ui, old: Rules) -> Field {
    let field = Field::new(SIZE, t!(ui, "board"), text::size(old.size()), move |ui, typed| {
        let size: Size = typed.parse().map_err(|error| text::size_error(ui, error))?;
        let rules = Rules::new(size, old.line(), old.rule());
        Ok(ChooseRules(Ok(rules.map_err(|error| text::rules_error(ui, error))?)).into())
    });
    field.hint("20 × 15".into())
}

/// The slider is for square boards, and gives the small sizes most of its length.
fn size_row(ui: &Ui, rules: Rules) -> El {
    let (least, most) = (f32::from(Size::MIN), f32::from(Size::MAX));
    let side = f32::from(rules.size().width().max(rules.size().height()));
    let square = move |side: f32| {
        let size =
            Size::new(side.round() as u64, side.round() as u64).expect("the side is in range");
        ChooseRules(Rules::new(size, rules.line(), rules.rule())).into()
    };
    let slider = Slider {
        value: side,
        range: (least, most),
        step: 1.0,
        value_at: Arc::new(move |at| least + at.x * at.x * (most - least)),
        intent: Arc::new(square),
    };
    let track = ui.slider(((side - least) / (most - least)).sqrt()).grow(1.0);
    El::row(22.0)
        .style(|node| node.padding.left = px(ui.wide_or(0, 10)))
        .child(track.on_slide("size-slider", t!(ui, "board"), slider))
        .child(ui.field(size_field(ui, rules)).width(116.0))
}

fn opponent_rows(ui: &Ui, rules: Rules) -> Vec<El> {
    let game = &ui.settings().game;
    let mut options = vec![
        (Opponent::Computer, t!(ui, "computer")),
        (Opponent::Human, t!(ui, "second-player")),
        (Opponent::Watch, t!(ui, "watch")),
    ];
    let has_engine = game.engine.is_some() && !IS_BROWSER;
    options.extend(has_engine.then(|| (Opponent::Engine, t!(ui, "engine"))));
    let opponents = ui.choice("opponent", options, game.opponent, ChangeSetup::Opponent);
    let mut rows = vec![ui.section("opponent", opponents)];
    let first = levels(ui, "level", game.level, ChangeSetup::Level);
    match game.opponent {
        Opponent::Computer => {
            let about = ui.caption(t!(ui, &format!("about-{}", game.level)));
            let is_on = game.threat_marks;
            let marks = (game.level.is_for_beginners() && !ui.settings().threat_marks).then(|| {
                let button = ui.button("threat-marks").small().toggle(is_on);
                button.on(ChangeSetup::ThreatMarks(!is_on)).height(height::TINY)
            });
            let about = El::row(space::NORMAL)
                .style(|it| it.min_height = px(28))
                .child(about.grow(1.0))
                .child(marks);
            rows.extend([ui.section("level", first).child(about), sides(ui, rules, "you-play")]);
        }
        Opponent::Human => rows.push(sides(ui, rules, "first-player-plays")),
        Opponent::Engine => rows.extend([engine_row(ui, game), sides(ui, rules, "you-play")]),
        Opponent::Watch => {
            let second = levels(ui, "second-level", game.second_level, ChangeSetup::SecondLevel);
            rows.extend([ui.section("first-level", first), ui.section("second-level", second)]);
        }
    }
    rows
}

/// Each button's id is `group`, a slash and the level's name.
fn levels(ui: &Ui, group: &str, current: Level, choose: fn(Level) -> ChangeSetup) -> El {
    let buttons = Level::ALL.map(|level| {
        let button = ui.labelled(format!("{group}/{level}"), text::level(ui, level)).small();
        button
            .face(ui.face(level, 24.0))
            .chosen(level == current)
            .on(choose(level))
            .height(height::COMPACT)
    });
    let mut buttons = buttons.into_iter();
    let in_row = ui.columns(Level::ALL.len().div_ceil(2), 110.0);
    let rows = Level::ALL.chunks(in_row).map(|row| {
        crate::ui::grid(row.len(), buttons.by_ref().take(row.len()))
            .style(|it| it.column_gap = px(space::TIGHT))
    });
    El::column(space::TIGHT).children(rows)
}

fn handicap(ui: &Ui, game: &Setup) -> Option<El> {
    let buttons = (0..=max_handicap(game.rules())).map(|count| {
        let label = if count == 0 { t!(ui, "handicap-none") } else { format!("+{count}") };
        let button = ui.labelled(format!("handicap/{count}"), label).small();
        button
            .chosen(count == game.handicap())
            .on(ChangeSetup::Handicap(count))
            .size(66.0, height::SMALL)
    });
    let row = match ui.is_narrow() {
        true => ui.section("handicap", ui.buttons(buttons)),
        false => {
            let caption = ui.caption(t!(ui, "handicap")).no_wrap();
            El::row(space::CLOSE).child(caption).child(El::spacer()).children(buttons)
        }
    };
    (game.allows_handicap() && !is_for_friend(ui)).then_some(row)
}

fn sides(ui: &Ui, rules: Rules, caption: &str) -> El {
    let game = &ui.settings().game;
    let name = |stone| text::side(ui, rules, stone);
    let (caption, first, second) =
        if game.opening_rule().is_some_and(OpeningRule::has_swap) && ui.screen() == Screen::Setup {
            ("opening-seat", t!(ui, "opening-seat-first"), t!(ui, "opening-seat-second"))
        } else {
            (
                caption,
                t!(ui, "side-first", side = name(Side::Black)),
                t!(ui, "side-second", side = name(Side::White)),
            )
        };
    let options = [
        (ColorChoice::Black, first),
        (ColorChoice::White, second),
        (ColorChoice::Alternate, t!(ui, "alternate")),
    ];
    ui.section(caption, ui.choice("side", options, game.side, ChangeSetup::Color))
}

pub fn engine_row(ui: &Ui, game: &Setup) -> El {
    let name = game.engine.as_deref().map_or_else(|| t!(ui, "no-engine"), text::file_name);
    let choose = ui.button("choose-engine").on(AskForPath(Purpose::Engine));
    let name = ui.one_line("engine-name", ui.caption(name)).grow(1.0);
    ui.section(
        "outside-engine",
        El::row(space::WIDE).child(choose.padding(space::WIDE, 0.0)).child(name),
    )
}
