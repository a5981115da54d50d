//! What a player chooses before a game, and the games that come of it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use wuzi_engine::Level;
use wuzi_record::{Controller, Info, Player, Record};
use wuzi_rules::{
    ByColor, Clock, Color, Game, NamedOpening, Opening, OpeningRule, Rule, Rules, RulesError, Size,
    TimeControl, max_handicap,
};

use crate::{LiveGame, Who};

/// The kind of opponent that the first player faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Computer,
    Human,
    /// Two levels play each other, and the player watches.
    Watch,
    /// The player faces the Gomocup engine at [`Setup::engine`].
    Engine,
}

/// The first player's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ColorChoice {
    Black,
    White,
    /// The first player starts with Black, and changes colour after each game.
    Alternate,
}

/// The set-up screen's choices. Its size, line and rule always suit each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Setup {
    size: Size,
    /// The number of stones in a row that wins, or `None` for the usual number on this board.
    line: Option<u8>,
    rule: Rule,
    pub opponent: Opponent,
    pub level: Level,
    /// White's level in a game that is watched.
    pub second_level: Level,
    pub side: ColorChoice,
    /// `swap2 = true` in a settings file is read as the opening rule Swap2. The game never sets
    /// it. It stays a field so that choosing a rule clears it in the file too.
    #[serde(rename = "swap2")]
    swap2_key: bool,
    opening_rule: Option<OpeningRule>,
    /// In a strict game, fouls are not marked, and they lose.
    pub strict: bool,
    /// The number of stones that the first player starts with.
    pub handicap: u8,
    /// Threats are marked for the player, against the levels up to Casual.
    pub threat_marks: bool,
    pub first_name: String,
    pub second_name: String,
    /// The path of the outside engine to play against.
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
            swap2_key: false,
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

    /// Sets the size, the line and the rule. A change to renju switches Swap2 off.
    pub fn set_rules(&mut self, rules: Rules) {
        let old_rules = self.rules();
        if rules.is_renju() && !old_rules.is_renju() {
            self.swap2_key = false;
            self.opening_rule.take_if(|rule| *rule == OpeningRule::Swap2);
        }
        self.size = rules.size();
        self.rule = rules.rule();
        // The line stays unstated for as long as the usual one is right.
        if old_rules.line() != rules.line() || self.checked_rules() != Ok(rules) {
            self.line = Some(rules.line());
        }
    }

    /// Returns the opening rule that was chosen, if it suits the rule and the board.
    pub fn opening_rule(&self) -> Option<OpeningRule> {
        let from_swap2_key = self.swap2_key.then_some(OpeningRule::Swap2);
        [self.opening_rule, from_swap2_key].into_iter().flatten().find(|&rule| self.can_play(rule))
    }

    pub fn set_opening_rule(&mut self, rule: Option<OpeningRule>) {
        self.opening_rule = rule;
        self.swap2_key = false;
    }

    /// Returns the opening rules that the player may choose from.
    pub fn opening_rules(&self) -> impl Iterator<Item = OpeningRule> {
        let is_offered =
            |&rule: &OpeningRule| rule.fits(self.rules()) || self.opening_rule() == Some(rule);
        OpeningRule::ALL.into_iter().filter(is_offered)
    }

    /// Returns who starts with each colour.
    pub fn seats(&self) -> ByColor<Who> {
        let level = Who::Level(self.level);
        match (self.opponent, &self.engine) {
            (Opponent::Human, _) => self.by_color(Who::Human, Who::Human),
            (Opponent::Watch, _) => self.by_color(level, Who::Level(self.second_level)),
            (Opponent::Engine, Some(path)) => self.by_color(Who::Human, Who::Engine(path.clone())),
            (Opponent::Computer | Opponent::Engine, _) => self.by_color(Who::Human, level),
        }
    }

    /// Returns the names, the clock and the strictness for a game under these rules.
    pub fn info(&self, rules: Rules) -> Info {
        let named = |name: &String| Player { name: name.clone(), ..Default::default() };
        Info {
            players: self.by_color(named(&self.first_name), named(&self.second_name)),
            clock: self.clock.map(Clock::new),
            strict: self.strict && rules.has_fouls(Color::Black),
            ..Default::default()
        }
    }

    /// Starts the game that is set up.
    pub fn new_game(&self) -> LiveGame {
        let rules = self.rules();
        let seats = self.seats();
        let info = self.info(rules);
        let game = match self.handicap() {
            0 => LiveGame::with_opening_rule(self.opening_rule(), rules, seats, info),
            count => LiveGame::with_handicap(self.first_color(), count, rules, seats, info),
        };
        self.with_alternation(game)
    }

    /// Returns whether the game can have a handicap. An opening rule places the first stones
    /// itself, and two computers need no head start.
    pub fn allows_handicap(&self) -> bool {
        self.opening_rule().is_none() && self.opponent != Opponent::Watch
    }

    /// Returns the handicap that was chosen, reduced to what the game allows.
    pub fn handicap(&self) -> u8 {
        if self.allows_handicap() { self.handicap.min(max_handicap(self.rules())) } else { 0 }
    }

    /// Returns whether threats are marked in this game: the player asked for that, and faces a
    /// level for beginners.
    pub fn marks_threats_in(&self, game: &LiveGame) -> bool {
        self.threat_marks && game.opponent_level().is_some_and(Level::is_for_beginners)
    }

    /// Starts a game in which the player moves first against a level, on an empty board. Only the
    /// player's name is taken from this set-up.
    pub fn plain_game(&self, rules: Rules, level: Level) -> LiveGame {
        self.plain_game_as(ColorChoice::Black, rules, level)
    }

    /// Starts a [plain game](Self::plain_game) in which the player has this colour.
    pub fn plain_game_as(&self, side: ColorChoice, rules: Rules, level: Level) -> LiveGame {
        let mut plain =
            Self { level, side, first_name: self.first_name.clone(), ..Self::default() };
        plain.set_rules(rules);
        plain.new_game()
    }

    /// Starts a game of renju from one of the 26 openings. If one of renju's opening rules is
    /// chosen, it goes on from the third stone.
    pub fn game_from(&self, opening: NamedOpening) -> LiveGame {
        let rules = Rules::new(Size::STANDARD, 5, Rule::Renju).expect("that is renju's own board");
        let position = opening.game(rules, 0).expect("every opening fits renju's own board");
        let mut record = Record::from_game(&position);
        record.info = self.info(rules);
        record.set_opening(Opening::new(self.opening_rule.filter(|rule| rule.fits(rules))));
        self.with_alternation(LiveGame::resume(record, self.seats()))
    }

    /// Starts a game from any position. Choosing the position is as much help as undo, so the game
    /// is marked as undone.
    pub fn play_on(&self, position: &Game, must_be_strict: bool) -> LiveGame {
        let mut record = Record::from_game(position);
        record.info = self.info(position.rules());
        record.info.used_undo = true;
        record.info.strict |= must_be_strict;
        LiveGame::resume(record, self.seats())
    }

    /// Resumes one of the player's own games. A record never starts a program by itself: an
    /// outside engine is seated only if it is the one in this set-up.
    pub fn resume(&self, record: Record) -> LiveGame {
        let seats = ByColor::from_fn(|color| self.who_resumes(&record.info.players[color]));
        self.with_alternation(LiveGame::resume(record, seats))
    }

    /// Returns each group of keys whose values cannot stand together, in a set-up that was read
    /// from a file.
    pub fn clashes(&self) -> Vec<&'static [&'static str]> {
        let mut clashes: Vec<&[&str]> = Vec::new();
        if let Err(error) = self.checked_rules() {
            clashes.push(match error {
                RulesError::LineDoesNotFit { .. } if self.line.is_some() => &["size", "line"],
                RulesError::LineDoesNotFit { .. } => &["size", "rule"],
                RulesError::NeedsFive(_) => &["line", "rule"],
                _ => &["line"],
            });
        }
        if self.clock.is_some_and(|control| control.initial().is_zero()) {
            clashes.push(&["clock"]);
        }
        clashes
    }

    /// Returns whether a game can be opened with this rule. Swap2 is not offered with renju, but
    /// settings that pair the two still play it.
    fn can_play(&self, rule: OpeningRule) -> bool {
        match rule {
            OpeningRule::Swap2 => rule.has_room(self.rules()),
            _ => rule.fits(self.rules()),
        }
    }

    /// Returns who takes over the seat of a player in a record.
    fn who_resumes(&self, player: &Player) -> Who {
        if let Some(engine) = self.engine.clone().map(Who::Engine)
            && player.controller == Controller::Outside
            && player.name == engine.name()
        {
            return engine;
        }
        Who::named_in(player)
    }

    /// Tells a game whether its players change seats for the next one.
    fn with_alternation(&self, mut game: LiveGame) -> LiveGame {
        game.set_alternating(self.side == ColorChoice::Alternate && game.has_human());
        game
    }

    fn checked_rules(&self) -> Result<Rules, RulesError> {
        Rules::with_line(self.size, self.line, self.rule)
    }

    /// Returns the colour that the first player starts with. In a watched game that is Black.
    fn first_color(&self) -> Color {
        if self.side == ColorChoice::White && self.opponent != Opponent::Watch {
            Color::White
        } else {
            Color::Black
        }
    }

    /// Arranges the first player's value and the second player's by their colours.
    fn by_color<T>(&self, first: T, second: T) -> ByColor<T> {
        match self.first_color() {
            Color::Black => ByColor { black: first, white: second },
            Color::White => ByColor { black: second, white: first },
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(stored: serde_json::Value) -> Setup {
        serde_json::from_value(stored).unwrap()
    }

    #[test]
    fn the_swap2_key_is_read_as_the_opening_rule() {
        for rule in ["freestyle", "renju"] {
            let setup = read(json!({ "swap2": true, "rule": rule }));
            assert_eq!(setup.new_game().opening().rule, Some(OpeningRule::Swap2));
        }
        assert_eq!(read(json!({ "swap2": false })).opening_rule(), None);
        let both = read(json!({ "swap2": true, "opening-rule": "pro" }));
        assert_eq!(both.opening_rule(), Some(OpeningRule::Pro));
    }

    #[test]
    fn choosing_an_opening_rule_clears_the_swap2_key() {
        for rule in [None, Some(OpeningRule::Swap2), Some(OpeningRule::Pro)] {
            let mut setup = read(json!({ "swap2": true }));
            setup.set_opening_rule(rule);
            let written = serde_json::to_value(&setup).unwrap();
            assert_eq!(written["swap2"], false);
            assert_eq!(read(written).opening_rule(), rule);
        }
    }

    #[test]
    fn a_change_to_renju_switches_swap2_off() {
        for stored in [json!({ "swap2": true }), json!({ "opening-rule": "swap2" })] {
            let mut setup = read(stored);
            setup.set_rules(Rules::new(Size::STANDARD, 5, Rule::Renju).unwrap());
            assert_eq!(setup.opening_rule(), None);
        }
    }
}
