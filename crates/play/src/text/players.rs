//! A game's players by name, its last move, and its result.

use wuzi_engine::Level;
use wuzi_record::{EndingReason, Finish, OpenRecord, RuleSource};
use wuzi_rules::text::{foul, game_name, opening_rule, side, size, time_control, to_move};
use wuzi_rules::{ByColor, Color, Game, OpeningRule, Outcome, Size};
use wuzi_words::{Words, capitalized, number, shortened, t};

use super::opening_shown;
use crate::{LiveGame, Seat, Who};

pub fn level(words: &Words, level: Level) -> String {
    t!(words, &format!("level-{level}"))
}

pub struct Players<'a> {
    words: &'a Words,
    open: &'a OpenRecord,
    /// The colour that is spoken to as "you".
    you: Option<Color>,
    /// The first player's colour, in a live game whose players may swap.
    first_player: Option<Color>,
    is_remote: bool,
}

impl<'a> Players<'a> {
    pub fn of_live(words: &'a Words, game: &'a LiveGame) -> Self {
        let you = game.lone_human().map(|seat| game.color_of(seat));
        let first_player = game
            .record()
            .opening_rule()
            .is_some_and(OpeningRule::has_swap)
            .then(|| game.color_of(Seat::First));
        Self { words, open: game, you, first_player, is_remote: game.is_remote() }
    }

    pub fn of_record(words: &'a Words, open: &'a OpenRecord) -> Self {
        let is_human = ByColor::from_fn(|c| Who::named_in(&open.info().players[c]) == Who::Human);
        let alone = Color::BOTH.into_iter().find(|&color| is_human[color] && !is_human[!color]);
        // Only the player's own games have an id.
        let you = alone.filter(|_| open.info().id.is_some());
        Self { words, open, you, first_player: None, is_remote: false }
    }

    pub fn you(&self) -> Option<Color> {
        self.you
    }

    /// A player's name or, failing that, level or side.
    pub fn name(&self, color: Color) -> String {
        let (words, player) = (self.words, &self.open.info().players[color]);
        match (player.name.trim(), Who::named_in(player)) {
            ("", Who::Level(own)) => level(words, own),
            ("", _) if self.you == Some(color) => t!(words, "you"),
            ("", _) if self.is_remote && self.you.is_some() => t!(words, "friend"),
            ("", _) if let Some(first) = self.first_player => {
                t!(words, "player-number", n = 1 + u8::from(color != first))
            }
            ("", _) => side(words, self.open.rules(), color),
            (name, _) => shortened(name, 22),
        }
    }

    pub fn versus(&self) -> String {
        t!(self.words, "versus", black = self.name(Color::Black), white = self.name(Color::White))
    }

    /// Who won.
    pub fn verdict(&self, finish: Finish) -> String {
        let words = self.words;
        let is_level = |c| matches!(Who::named_in(&self.open.info().players[c]), Who::Level(_));
        match finish.winner() {
            None => t!(words, "result-draw"),
            Some(color) if self.you == Some(color) => t!(words, "result-you-win"),
            Some(color) if is_level(color) && is_level(!color) => {
                t!(words, "result-wins", name = side(words, self.open.rules(), color))
            }
            Some(color) if is_level(color) && self.you.is_some() => {
                t!(words, "result-computer-wins")
            }
            Some(color) => t!(words, "result-wins", name = self.name(color)),
        }
    }
}

/// A player's colour, which an opening may yet change.
pub fn side_of(words: &Words, game: &LiveGame, color: Color) -> String {
    let side = side(words, game.rules(), color);
    if game.progress().are_colors_open() { t!(words, "side-for-now", side = side) } else { side }
}

/// "Renju · 15 × 15 · Soosyrv-8 · no clock".
pub fn terms(words: &Words, open: &OpenRecord) -> String {
    let (info, rules) = (open.info(), open.rules());
    let clock = info.clock.map(|clock| time_control(words, clock.control));
    let parts = [
        Some(game_name(words, rules)),
        Some(size(rules.size())),
        open.record().opening_rule().map(|rule| opening_rule(words, rule)),
        info.strict.then(|| t!(words, "strict")),
        Some(clock.unwrap_or_else(|| t!(words, "no-clock"))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Whose turn it is. `dots` counts up while the computer thinks.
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
        t!(words, "to-move", name = shortened(&name, 14))
    } else {
        t!(words, "thinking") + &".".repeat(1 + dots as usize % 3)
    }
}

/// How the game ended.
pub fn manner(words: &Words, game: &Game, finish: Finish) -> String {
    let (rules, size) = (game.rules(), game.size());
    let loser = side(words, rules, !finish.winner().unwrap_or(Color::Black));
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

/// Its date, kind and length, and any help taken.
pub fn game_details(words: &Words, open: &OpenRecord) -> String {
    let (info, rules) = (open.info(), open.rules());
    let name = match open.record().rule_source() {
        RuleSource::Guessed => t!(words, "guessed-game", name = game_name(words, rules)),
        _ => game_name(words, rules),
    };
    // An opening rule says which game it is, and an opening's name that the board is the usual one.
    let name = open.record().opening_rule().map_or(name, |rule| opening_rule(words, rule));
    let kind = match opening_shown(words, open).filter(|_| rules.size() == Size::STANDARD) {
        Some(opening) => format!("{name} · {opening}"),
        None if open.record().opening_rule().is_some() => {
            format!("{name} · {}", size(rules.size()))
        }
        None => format!("{name} {}", size(rules.size())),
    };
    let parts = [
        Some(shortened(&info.date, 20)).filter(|date| !date.is_empty()),
        Some(kind),
        Some(t!(words, "move-count", n = open.game().moves().len())),
        info.used_hints.then(|| t!(words, "with-hints")),
        info.used_undo.then(|| t!(words, "with-undo")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
