//! A game in words: its players, its terms, whose turn it is, and its result.

use wuzi_engine::Level;
use wuzi_record::{EndingReason, Finish, RecordCursor, RuleSource};
use wuzi_rules::text::{foul, game_name, opening_rule, side, size, time_control, to_move};
use wuzi_rules::{Color, Game, OpeningRule, Outcome, Rules, Size, TimeControl};
use wuzi_words::{Words, capitalized, number, shortened, t};

use super::opening_shown;
use crate::{LiveGame, Seat, Who};

/// The most characters of a player's name that are shown.
const LONGEST_NAME: usize = 22;
/// The most characters of a player's name in the line that says whose turn it is.
const LONGEST_NAME_IN_TURN: usize = 14;
/// The most characters of a game's date that are shown.
const LONGEST_DATE: usize = 20;

/// Returns the name of a level.
pub fn level(words: &Words, level: Level) -> String {
    t!(words, &format!("level-{level}"))
}

/// The two players of a game, as they are named to whoever is looking at it.
pub struct Players<'a> {
    words: &'a Words,
    open: &'a RecordCursor,
    /// The colour that is spoken to as "you".
    you: Option<Color>,
    /// The first player's colour, in a live game whose players may swap.
    first_player: Option<Color>,
    is_remote: bool,
}

impl<'a> Players<'a> {
    /// Names the players of a live game.
    pub fn of_live(words: &'a Words, game: &'a LiveGame) -> Self {
        let you = game.lone_human().map(|seat| game.color_of(seat));
        let may_swap = game.record().opening_rule().is_some_and(OpeningRule::has_swap);
        let first_player = may_swap.then(|| game.color_of(Seat::First));
        Self { words, open: game, you, first_player, is_remote: game.is_remote() }
    }

    /// Names the players of a saved game.
    pub fn of_record(words: &'a Words, open: &'a RecordCursor) -> Self {
        let is_human = |color: Color| Who::named_in(&open.info().players[color]) == Who::Human;
        let lone_human =
            Color::BOTH.into_iter().find(|&color| is_human(color) && !is_human(!color));
        // Only the player's own games have an id.
        let you = if open.info().id.is_some() { lone_human } else { None };
        Self { words, open, you, first_player: None, is_remote: false }
    }

    /// Returns the colour that is spoken to as "you", if either is.
    pub fn you(&self) -> Option<Color> {
        self.you
    }

    /// Returns a player's name. One who gave none goes by their level, their role or their colour.
    pub fn name(&self, color: Color) -> String {
        let words = self.words;
        let player = &self.open.info().players[color];
        let given_name = player.name.trim();
        if !given_name.is_empty() {
            shortened(given_name, LONGEST_NAME)
        } else if let Who::Level(own_level) = Who::named_in(player) {
            level(words, own_level)
        } else if self.you == Some(color) {
            t!(words, "you")
        } else if self.is_remote && self.you.is_some() {
            t!(words, "friend")
        } else if let Some(first_player) = self.first_player {
            let number: u8 = if color == first_player { 1 } else { 2 };
            t!(words, "player-number", n = number)
        } else {
            side(words, self.open.rules(), color)
        }
    }

    /// Names both players in one phrase, with Black first.
    pub fn versus(&self) -> String {
        t!(self.words, "versus", black = self.name(Color::Black), white = self.name(Color::White))
    }

    /// Says who won, or that the game was drawn.
    pub fn verdict(&self, finish: Finish) -> String {
        let words = self.words;
        let Some(winner) = finish.winner() else { return t!(words, "result-draw") };
        if self.you == Some(winner) {
            t!(words, "result-you-win")
        } else if self.is_level(winner) && self.is_level(!winner) {
            t!(words, "result-wins", name = side(words, self.open.rules(), winner))
        } else {
            t!(words, "result-wins", name = self.name(winner))
        }
    }

    fn is_level(&self, color: Color) -> bool {
        matches!(Who::named_in(&self.open.info().players[color]), Who::Level(_))
    }
}

/// Names a player's colour, and says so if the opening may yet change it.
pub fn side_of(words: &Words, game: &LiveGame, color: Color) -> String {
    let side = side(words, game.rules(), color);
    if game.opening_progress().are_colors_open() {
        t!(words, "side-for-now", side = side)
    } else {
        side
    }
}

/// Lists the terms of a game, such as "Renju · 15 × 15 · Soosyrv-8 · no clock".
pub fn terms(words: &Words, open: &RecordCursor) -> String {
    let control = open.info().clock.map(|clock| clock.control);
    list_terms(words, open.rules(), open.record().opening_rule(), open.info().strict, control)
}

/// Lists terms as [`terms`] does, where there is no game yet.
pub fn list_terms(
    words: &Words,
    rules: Rules,
    rule_of_opening: Option<OpeningRule>,
    is_strict: bool,
    clock: Option<TimeControl>,
) -> String {
    let mut parts = vec![game_name(words, rules), size(rules.size())];
    if let Some(rule) = rule_of_opening {
        parts.push(opening_rule(words, rule));
    }
    if is_strict {
        parts.push(t!(words, "strict"));
    }
    parts.push(match clock {
        Some(control) => time_control(words, control),
        None => t!(words, "no-clock"),
    });
    parts.join(" · ")
}

/// Says whose turn it is. `dots` counts up while the computer thinks.
pub fn turn(words: &Words, game: &LiveGame, dots: u32) -> String {
    let seat = game.to_act();
    if game.is_paused() {
        t!(words, "paused")
    } else if !game.has_human() {
        to_move(words, game.game())
    } else if game.lone_human() == Some(seat) {
        t!(words, "your-move")
    } else if game.is_human(seat) || game.is_remote() {
        let name = Players::of_live(words, game).name(game.color_of(seat));
        t!(words, "to-move", name = shortened(&name, LONGEST_NAME_IN_TURN))
    } else {
        t!(words, "thinking") + &".".repeat(1 + dots as usize % 3)
    }
}

/// Says how a game ended.
pub fn manner(words: &Words, game: &Game, finish: Finish) -> String {
    let size = game.size();
    let loser = side(words, game.rules(), !finish.winner().unwrap_or(Color::Black));
    match finish {
        Finish::OnBoard(Outcome::Won { line, .. }) => capitalized(&t!(
            words,
            "ended-line",
            n = number(words, line.length()),
            from = size.point_name(line.start()),
            to = size.point_name(line.end()),
            moves = game.moves().len(),
        )),
        Finish::OnBoard(Outcome::Fouled { point, foul: why }) => {
            t!(words, "ended-foul", point = size.point_name(point), foul = foul(words, why))
        }
        Finish::OnBoard(Outcome::Drawn) if game.outcome().is_none() => t!(words, "ended-passes"),
        Finish::OnBoard(Outcome::Drawn) => t!(words, "ended-full"),
        Finish::Declared(ending) => match ending.reason {
            EndingReason::Resignation => t!(words, "ended-resignation", side = loser),
            EndingReason::Time => t!(words, "ended-time", side = loser),
            EndingReason::Forfeit => t!(words, "ended-forfeit", side = loser),
            EndingReason::Agreement => t!(words, "ended-agreement"),
            EndingReason::Unstated => t!(words, "ended-unstated"),
        },
    }
}

/// Lists a game's date, kind and length, and any help that was taken.
pub fn game_details(words: &Words, open: &RecordCursor) -> String {
    let info = open.info();
    let mut parts = Vec::new();
    let date = shortened(&info.date, LONGEST_DATE);
    if !date.is_empty() {
        parts.push(date);
    }
    parts.push(game_kind(words, open));
    parts.push(t!(words, "move-count", n = open.game().moves().len()));
    if info.used_hints {
        parts.push(t!(words, "with-hints"));
    }
    if info.used_undo {
        parts.push(t!(words, "with-undo"));
    }
    parts.join(" · ")
}

/// Names the game and its board. An opening rule stands for the game's name, since it implies the
/// game, and a named opening stands for the standard board.
fn game_kind(words: &Words, open: &RecordCursor) -> String {
    let rules = open.rules();
    let rule_of_opening = open.record().opening_rule();
    let name = if let Some(rule) = rule_of_opening {
        opening_rule(words, rule)
    } else if matches!(open.record().rule_source(), RuleSource::Guessed) {
        t!(words, "guessed-game", name = game_name(words, rules))
    } else {
        game_name(words, rules)
    };
    if rules.size() == Size::STANDARD
        && let Some(opening) = opening_shown(words, open)
    {
        format!("{name} · {opening}")
    } else if rule_of_opening.is_some() {
        format!("{name} · {}", size(rules.size()))
    } else {
        format!("{name} {}", size(rules.size()))
    }
}
