//! What a player chooses before a game, and the games that come of it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use wuzi_engine::Level;
use wuzi_record::{Controller, Info, Player, Record};
use wuzi_rules::{
    ByColor, Clock, Color, Game, NamedOpening, Opening, OpeningRule, Rule, Rules, RulesError, Size,
    TimeControl, most_handicap,
};

use super::{LiveGame, Who};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Computer,
    Human,
    /// Computer against computer.
    Watch,
    /// The Gomocup engine at [`Setup::engine`].
    Engine,
}

/// The first player's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ColorChoice {
    Black,
    White,
    /// Black, and then the other colour after each game.
    Alternate,
}

/// The set-up screen's choices. Its size, line and rule always suit each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Setup {
    size: Size,
    /// None is the usual line for the size and the rule.
    line: Option<u8>,
    rule: Rule,
    pub opponent: Opponent,
    pub level: Level,
    /// White's level in a game that is watched.
    pub second_level: Level,
    pub side: ColorChoice,
    /// The first settings had this one opening rule.
    swap2: bool,
    opening_rule: Option<OpeningRule>,
    pub strict: bool,
    /// Stones that the first player starts with.
    pub handicap: u8,
    /// Threats are marked for the player, against the levels up to Casual.
    pub threat_marks: bool,
    pub first_name: String,
    pub second_name: String,
    pub engine: Option<PathBuf>,
    pub clock: Option<TimeControl>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            size: Rules::GOMOKU.size(),
            line: None,
            rule: Rules::GOMOKU.rule(),
            opponent: Opponent::Computer,
            level: Level::Casual,
            second_level: Level::Casual,
            side: ColorChoice::Black,
            swap2: false,
            opening_rule: None,
            strict: false,
            handicap: 0,
            threat_marks: false,
            first_name: String::new(),
            second_name: String::new(),
            engine: None,
            clock: None,
        }
    }
}

impl Setup {
    pub fn rules(&self) -> Rules {
        self.checked_rules().expect("only rules that suit each other are read or set")
    }

    pub fn set_rules(&mut self, rules: Rules) {
        let had_that_line = self.rules().line() == rules.line();
        self.swap2 &= self.rules().is_renju() || !rules.is_renju();
        (self.size, self.rule) = (rules.size(), rules.rule());
        if !had_that_line || self.checked_rules() != Ok(rules) {
            self.line = Some(rules.line());
        }
    }

    /// The one that was chosen, if it suits the rule and the board. Older settings may pair Swap2 with renju.
    pub fn opening_rule(&self) -> Option<OpeningRule> {
        let swap2 = Some(OpeningRule::Swap2).filter(|it| self.swap2 && it.has_room(self.rules()));
        self.opening_rule.filter(|rule| rule.fits(self.rules())).or(swap2)
    }

    pub fn set_opening_rule(&mut self, rule: Option<OpeningRule>) {
        self.swap2 = rule == Some(OpeningRule::Swap2);
        self.opening_rule = rule.filter(|_| !self.swap2);
    }

    /// Those that there are to choose from.
    pub fn opening_rules(&self) -> impl Iterator<Item = OpeningRule> {
        let is_offered =
            |&rule: &OpeningRule| rule.fits(self.rules()) || self.opening_rule() == Some(rule);
        OpeningRule::ALL.into_iter().filter(is_offered)
    }

    pub fn seats(&self) -> ByColor<Who> {
        let level = Who::Level(self.level);
        self.by_side(match (self.opponent, &self.engine) {
            (Opponent::Human, _) => (Who::Human, Who::Human),
            (Opponent::Watch, _) => (level, Who::Level(self.second_level)),
            (Opponent::Engine, Some(path)) => (Who::Human, Who::Engine(path.clone())),
            (Opponent::Computer | Opponent::Engine, _) => (Who::Human, level),
        })
    }

    /// Names, clock and strictness, for a game under these rules.
    pub fn info(&self, rules: Rules) -> Info {
        let named = |name: &String| Player { name: name.clone(), ..Default::default() };
        Info {
            players: self.by_side((named(&self.first_name), named(&self.second_name))),
            clock: self.clock.map(Clock::new),
            strict: self.strict && rules.has_fouls(Color::Black),
            ..Default::default()
        }
    }

    pub fn new_game(&self) -> LiveGame {
        let (rules, opening) = (self.rules(), self.opening_rule());
        let (seats, info) = (self.seats(), self.info(rules));
        self.alternating(match self.handicap() {
            0 => LiveGame::under(opening, rules, seats, info),
            count => {
                let color =
                    if self.side == ColorChoice::White { Color::White } else { Color::Black };
                LiveGame::with_handicap((color, count), rules, seats, info)
            }
        })
    }

    /// An opening rule places the first stones itself, and two computers need no head start.
    pub fn allows_handicap(&self) -> bool {
        self.opening_rule().is_none() && self.opponent != Opponent::Watch
    }

    /// As many of the stones that were chosen as the game allows.
    pub fn handicap(&self) -> u8 {
        if self.allows_handicap() { self.handicap.min(most_handicap(self.rules())) } else { 0 }
    }

    /// Whether the marks that were asked for in this set-up are for this game's player.
    pub fn marks_threats_in(&self, game: &LiveGame) -> bool {
        self.threat_marks && game.opponent_level().is_some_and(Level::is_for_beginners)
    }

    /// The player moves first against a level, on an empty board. Only their name is kept.
    pub fn plain_game(&self, rules: Rules, level: Level) -> LiveGame {
        let mut plain = Self { level, first_name: self.first_name.clone(), ..Self::default() };
        plain.set_rules(rules);
        plain.new_game()
    }

    /// Renju from one of the 26 openings. An opening rule of renju's goes on from its third stone.
    pub fn game_from(&self, opening: NamedOpening) -> LiveGame {
        let rules = Rules::new(Size::STANDARD, 5, Rule::Renju).expect("that is renju's own board");
        let mut record = Record::from_game(&opening.game(rules, 0).expect("they all fit it"));
        record.info = self.info(rules);
        record.set_opening(Opening::new(self.opening_rule.filter(|rule| rule.fits(rules))));
        self.alternating(LiveGame::resume(record, self.seats()))
    }

    /// A game from any position. One of the player's choosing is as much help as undo.
    pub fn play_on(&self, position: &Game, must_be_strict: bool) -> LiveGame {
        let (mut record, info) = (Record::from_game(position), self.info(position.rules()));
        record.info = Info { used_undo: true, strict: info.strict || must_be_strict, ..info };
        LiveGame::resume(record, self.seats())
    }

    /// Goes on with one of the player's own games. An outside engine comes from here alone.
    pub fn resume(&self, record: Record) -> LiveGame {
        let seats = ByColor::from_fn(|color| {
            let player = &record.info.players[color];
            let is_named = |engine: &Who| {
                player.controller == Controller::Outside && engine.name() == player.name
            };
            self.engine.clone().map(Who::Engine).filter(is_named).unwrap_or(Who::named_in(player))
        });
        self.alternating(LiveGame::resume(record, seats))
    }

    /// Each group of fields, in a set-up that was read, whose values cannot stand together.
    pub fn clashes(&self) -> Vec<&'static [&'static str]> {
        let rules = self.checked_rules().err().map(|error| match (error, self.line) {
            (RulesError::LineDoesNotFit { .. }, Some(_)) => &["size", "line"][..],
            (RulesError::LineDoesNotFit { .. }, None) => &["size", "rule"],
            (RulesError::NeedsFive(_), _) => &["line", "rule"],
            _ => &["line"],
        });
        let has_no_time = self.clock.is_some_and(|control| control.initial().is_zero());
        rules.into_iter().chain(has_no_time.then_some(&["clock"][..])).collect()
    }

    fn alternating(&self, mut game: LiveGame) -> LiveGame {
        game.alternates = self.side == ColorChoice::Alternate && game.has_human();
        game
    }

    fn checked_rules(&self) -> Result<Rules, RulesError> {
        Rules::with_line(self.size, self.line, self.rule)
    }

    fn by_side<T>(&self, (first, second): (T, T)) -> ByColor<T> {
        match (self.side, self.opponent) {
            (ColorChoice::White, opponent) if opponent != Opponent::Watch => {
                ByColor { black: second, white: first }
            }
            _ => ByColor { black: first, white: second },
        }
    }
}
