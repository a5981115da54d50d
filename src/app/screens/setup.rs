//! The set-up screen: game, board, line, opponent, level, and who moves first.

use bevy::prelude::*;

use super::{Screen, back_button, go, play, settings_mut, start};
use crate::app::art::is_tic_tac_toe;
use crate::app::board::Board;
use crate::app::files::{self, Purpose};
use crate::app::input::keymap::Action;
use crate::app::language::{Words, t};
use crate::app::phrases;
use crate::app::settings::{Opponent, Settings, Setup, Side};
use crate::app::ui::{Editing, El, Field, GAP, Shortcut, Ui};
use crate::engine::Level;
use crate::record::{Info, Record};
use crate::rules::{Color as Stone, Rule, Rules, Size};

/// The size field's id, under which any refusal of a size, a line or a rule is shown.
pub(super) const SIZE: &str = "size";

#[derive(Clone, Copy, PartialEq)]
enum Preset {
    TicTacToe,
    Gomoku,
    Renju,
    Custom,
}

pub(super) fn view(ui: &Ui) -> El {
    let rules = ui.settings().game.rules();
    let lines = (Rules::MIN_LINE..=Rules::MAX_LINE).map(|line| (line, line.to_string()));
    let lines = ui.choice("line", lines, rules.line(), |world, line| {
        change_rules(world, |old| Rules::new(old.size(), line, old.rule()));
    });
    El::column(9.0)
        .child(ui.title("new-game"))
        .child(ui.section("game", presets(ui, rules)))
        .child(ui.section("board", size_row(ui, rules.size())))
        .child(ui.section("line", lines).child(ui.refusal(SIZE)))
        .children(opponent_rows(ui, rules))
        .child(
            El::row(0.0)
                .child(ui.labelled_link("more", more_label(ui)).on(|w| go(w, Screen::More))),
        )
        .child(El::spacer())
        .child(footer(ui, start::start))
}

/// The same choice of opponent, for the position on the board.
pub(super) fn play_on(ui: &Ui) -> El {
    let (board, rules) = (ui.board(), ui.board().rules());
    let to_move = t!(ui, "to-move", name = phrases::side(ui, rules, board.game().to_move()));
    El::column(14.0)
        .child(ui.title("play-on"))
        .child(ui.caption(to_move))
        .children(opponent_rows(ui, rules))
        .child(El::spacer())
        .child(footer(ui, |world| {
            let (board, setup) = (world.resource::<Board>(), &world.resource::<Settings>().game);
            let mut record = Record::from_game(board.game());
            // A position of the player's choosing is as much help as undo.
            record.info = Info { used_undo: true, ..setup.info(board.rules()) };
            play(world, Board::resume(record, setup.seats()));
        }))
}

pub(super) fn footer(ui: &Ui, start: fn(&mut World)) -> El {
    let button = ui.button("start").primary().key(Shortcut::Key(KeyCode::Enter));
    let button = button.quiet_key(Shortcut::Bound(Action::Yes)).on(start);
    El::row(GAP + 4.0).child(back_button(ui)).child(button.height(48.0).grow(1.0))
}

/// Takes the new rules, or leaves the old ones and says why.
pub(super) fn change_rules(
    world: &mut World,
    change: impl FnOnce(Rules) -> Result<Rules, crate::rules::RulesError>,
) {
    let changed = change(world.resource::<Settings>().game.rules());
    let refusal = changed.err().map(|error| (SIZE, phrases::rules_error(world.resource(), error)));
    world.resource_mut::<Editing>().refusal = refusal;
    changed.into_iter().for_each(|rules| settings_mut(world).game.set_rules(rules));
}

fn presets(ui: &Ui, rules: Rules) -> El {
    let current = match rules.rule() {
        _ if is_tic_tac_toe(rules) => Preset::TicTacToe,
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
    ui.choice("game", options, current, |world, preset| {
        let (side, rule) = match preset {
            Preset::TicTacToe => (3, Rule::Freestyle),
            Preset::Gomoku => (15, Rule::Freestyle),
            Preset::Renju => (15, Rule::Renju),
            Preset::Custom => {
                return size_field(world.resource::<Settings>().game.rules().size()).open(world);
            }
        };
        let size = Size::new(side, side).expect("the presets are in range");
        change_rules(world, |_| Rules::with_default_line(size, rule));
    })
}

fn size_field(size: Size) -> Field {
    Field::new(SIZE, phrases::size(size), |world, text| {
        let (words, old) = (world.resource::<Words>(), world.resource::<Settings>().game.rules());
        let size: Size = text.parse().map_err(|error| phrases::size_error(words, error))?;
        let rules =
            Rules::new(size, old.line(), old.rule()).map_err(|e| phrases::rules_error(words, e))?;
        settings_mut(world).game.set_rules(rules);
        Ok(())
    })
}

/// The slider is for square boards, and gives the small sizes most of its length.
fn size_row(ui: &Ui, size: Size) -> El {
    let (least, most) = (f32::from(Size::MIN), f32::from(Size::MAX));
    let square = move |world: &mut World, side: f32| {
        let side = side.round().clamp(least, most) as u64;
        let size = Size::new(side, side).expect("the side was clamped");
        change_rules(world, |old| Rules::new(size, old.line(), old.rule()));
    };
    let side = f32::from(size.width().max(size.height()));
    let slider = ui.slider(((side - least) / (most - least)).sqrt()).grow(1.0).on_drag(
        "size-slider",
        t!(ui, "board"),
        move |world, at| square(world, least + at.x * at.x * (most - least)),
        move |world, way| square(world, side + way as f32),
    );
    El::row(22.0)
        .child(slider)
        .child(ui.field(size_field(size).hint("20 × 15".into())).width(116.0))
}

fn opponent_rows(ui: &Ui, rules: Rules) -> Vec<El> {
    let game = &ui.settings().game;
    let mut options = vec![
        (Opponent::Computer, t!(ui, "computer")),
        (Opponent::Human, t!(ui, "second-player")),
        (Opponent::Watch, t!(ui, "watch")),
    ];
    options.extend(game.engine.as_ref().map(|_| (Opponent::Engine, t!(ui, "engine"))));
    let opponents =
        ui.choice("opponent", options, game.opponent, |w, o| settings_mut(w).game.opponent = o);
    let mut rows = vec![ui.section("opponent", opponents)];
    let levels = || Level::ALL.map(|level| (level, phrases::level(ui, level)));
    let first =
        ui.choice("level", levels(), game.level, |w, level| settings_mut(w).game.level = level);
    match game.opponent {
        Opponent::Computer => {
            let about = ui.caption(t!(ui, &format!("about-{}", game.level)));
            let is_on = ui.settings().threat_marks;
            let marks = (game.level <= Level::Casual).then(|| {
                let button = ui.button("threat-marks").small().selected(is_on).toggle();
                button.on(|world| settings_mut(world).threat_marks ^= true).height(28.0)
            });
            let about = El::row(GAP).height(28.0).child(about.grow(1.0)).child(marks);
            rows.extend([ui.section("level", first).child(about), sides(ui, rules, "you-play")]);
        }
        Opponent::Human => rows.push(sides(ui, rules, "first-player-plays")),
        Opponent::Engine => rows.extend([engine_row(ui, game), sides(ui, rules, "you-play")]),
        Opponent::Watch => {
            let second = ui.choice("second-level", levels(), game.second_level, |world, level| {
                settings_mut(world).game.second_level = level;
            });
            rows.extend([ui.section("first-level", first), ui.section("second-level", second)]);
        }
    }
    rows
}

fn sides(ui: &Ui, rules: Rules, caption: &str) -> El {
    let game = &ui.settings().game;
    let name = |stone| phrases::side(ui, rules, stone);
    let (caption, first, second) =
        if game.swap2 && game.allows_swap2() && *ui.get::<State<Screen>>() == Screen::Setup {
            ("swap2-seat", t!(ui, "swap2-opens"), t!(ui, "swap2-chooses"))
        } else {
            (
                caption,
                t!(ui, "side-first", side = name(Stone::Black)),
                t!(ui, "side-second", side = name(Stone::White)),
            )
        };
    let options =
        [(Side::Black, first), (Side::White, second), (Side::Alternate, t!(ui, "alternate"))];
    ui.section(
        caption,
        ui.choice("side", options, game.side, |w, side| settings_mut(w).game.side = side),
    )
}

pub(super) fn engine_row(ui: &Ui, game: &Setup) -> El {
    let name = game.engine.as_deref().map_or_else(|| t!(ui, "no-engine"), phrases::file_name);
    let choose = ui.button("choose-engine").on(|world| files::ask_for_path(world, Purpose::Engine));
    let name = El::row(0.0).grow(1.0).clipped().child(ui.caption(name).no_wrap());
    ui.section("outside-engine", El::row(14.0).child(choose.padding(14.0, 0.0)).child(name))
}

/// Whatever is switched on under More shows here, so that nothing is hidden.
fn more_label(ui: &Ui) -> String {
    let (game, rules) = (&ui.settings().game, ui.settings().game.rules());
    let chosen = [
        (rules.rule() != Rule::Freestyle).then(|| phrases::rule(ui, rules.rule())),
        game.info(rules).strict.then(|| t!(ui, "strict")),
        (game.swap2 && game.allows_swap2()).then(|| "Swap2".into()),
        game.clock.map(|control| phrases::time_control(ui, control)),
    ];
    match chosen.into_iter().flatten().collect::<Vec<_>>().join(" · ") {
        nothing if nothing.is_empty() => t!(ui, "more"),
        chosen => t!(ui, "more-chosen", chosen = chosen),
    }
}
