//! What the readers share while a file is read: its limits, progress, games and warnings.

use std::collections::HashSet;
use std::ops::Range;

use wuzi_rules::{Outcome, Rule, Rules, Size};

use super::limits::Budget;
use super::problem::excerpt;
use super::{
    Encoding, EndingReason, Found, Limit, Loaded, NodeId, Opened, Place, ReadError, Reader, Record,
    RuleSource, Warning, charset, guess, referee, sgf,
};

const MAX_WARNINGS: usize = 10;
/// The shares of the progress that is reported. The rest is for refereeing the last game.
const DETECTING: Range<f32> = 0.0..0.3;
const PARSING: Range<f32> = 0.3..0.95;

/// What a file gives away about its rule.
#[derive(Clone, Copy, Default)]
pub(super) struct Clues {
    pub stated: Option<Rule>,
    /// The rule that goes with this kind of file.
    pub assumed: Option<Rule>,
    pub likely: Option<Rule>,
}

pub(super) struct ReadState<'a> {
    pub reader: Reader<'a>,
    pub budget: Budget,
    /// Of the bytes or the text being parsed.
    length: usize,
    done: f32,
    encoding: Option<Encoding>,
    is_garbled: bool,
    has_passed_over: bool,
    games: Vec<Record>,
    /// With those that were handed on, or skipped.
    count: usize,
    warnings: Vec<Warning>,
    unlisted: usize,
    /// The names of rules that a warning has been given for.
    unknown_rules: HashSet<String>,
}

impl<'a> ReadState<'a> {
    pub fn new(reader: Reader<'a>, length: usize) -> Self {
        Self {
            reader,
            budget: Budget::default(),
            length,
            done: 0.0,
            encoding: None,
            is_garbled: false,
            has_passed_over: false,
            games: Vec::new(),
            count: 0,
            warnings: Vec::new(),
            unlisted: 0,
            unknown_rules: HashSet::new(),
        }
    }

    pub fn finish(self) -> Loaded {
        let Self { games, mut warnings, unlisted, encoding, has_passed_over, .. } = self;
        warnings.extend((unlisted > 0).then_some(Warning::More(unlisted)));
        let leaves_out = has_passed_over || warnings.iter().any(Warning::leaves_out);
        Loaded { opened: Opened { games, warnings }, encoding, leaves_out }
    }

    /// The one that was asked for, or else the one that the bytes seem to be in.
    pub fn choose_encoding(
        &mut self,
        bytes: &[u8],
        declared: Option<&[u8]>,
    ) -> Result<Encoding, ReadError> {
        match self.reader.encoding {
            Some(encoding) => Ok(encoding),
            None => {
                charset::detect(bytes, declared, |seen| self.report(DETECTING, seen, bytes.len()))
            }
        }
    }

    /// Decodes a whole file, whose byte-order mark overrules the encoding.
    pub fn decode(&mut self, bytes: &[u8], encoding: Encoding) -> String {
        let marked = encoding_rs::Encoding::for_bom(bytes).map(|(marked, _)| marked);
        self.decode_part(bytes, marked.unwrap_or(encoding))
    }

    /// Decodes a string inside a file. Its first letters may look like another encoding's mark.
    pub fn decode_part(&mut self, bytes: &[u8], used: Encoding) -> String {
        let (text, is_garbled) = used.decode_with_bom_removal(bytes);
        if !bytes.is_ascii() {
            self.encoding = Some(used);
        }
        if is_garbled && !std::mem::replace(&mut self.is_garbled, true) {
            self.warn(|| Warning::Garbled { encoding: used.name() });
        }
        let mut text = text.into_owned();
        text.shrink_to_fit();
        text
    }

    /// Returns the encoding of the text so far, unless it reads the same in any.
    pub fn encoding(&self) -> Option<Encoding> {
        self.encoding
    }

    pub fn begin_parsing(&mut self, length: usize) {
        self.length = length;
    }

    /// Reports how many bytes are still to be parsed.
    pub fn advance(&mut self, left: usize) -> Result<(), ReadError> {
        self.report(PARSING, self.length.saturating_sub(left), self.length)
    }

    /// The same, from a slice of the text at which parsing has arrived.
    pub fn advance_to(&mut self, part: &str, text: &str) -> Result<(), ReadError> {
        self.report(PARSING, part.as_ptr().addr() - text.as_ptr().addr(), text.len())
    }

    pub fn check_cancelled(&self) -> Result<(), ReadError> {
        let goes_on = self.reader.progress.is_none_or(|report| report(self.done));
        if goes_on { Ok(()) } else { Err(ReadError::Cancelled) }
    }

    fn report(&mut self, share: Range<f32>, done: usize, total: usize) -> Result<(), ReadError> {
        if self.reader.progress.is_none() {
            return Ok(());
        }
        let done = share.start + (share.end - share.start) * done as f32 / total as f32;
        if done < self.done + 0.005 {
            return Ok(());
        }
        self.done = done.max(self.done);
        self.check_cancelled()
    }

    /// An empty game, on the board and under the rule that the file or else the defaults give.
    pub fn new_record(
        &self,
        (size, line): (Option<Size>, Option<u8>),
        clues: Clues,
    ) -> Result<Record, ReadError> {
        let Reader { defaults, likely_rule, .. } = self.reader;
        let size = size.or(defaults.size).unwrap_or(Size::STANDARD);
        let under = |rule| match line {
            Some(line) => Rules::new(size, line, rule),
            None => Rules::with_default_line(size, rule),
        };
        if let Some(rule) = clues.stated.or(defaults.rule) {
            return Ok(Record::new(under(rule)?));
        }
        let freestyle = under(Rule::Freestyle)?;
        if freestyle.line() != 5 {
            // No other rule has such a line.
            return Ok(Record::new(freestyle));
        }
        let source = clues.assumed.map_or(RuleSource::Guessed, |_| RuleSource::Assumed);
        let rule = clues.assumed.or(clues.likely).or(likely_rule).unwrap_or_default();
        Ok(Record::with_source(under(rule)?, source))
    }

    /// The number of the game being read, from 1.
    pub fn game_number(&self) -> usize {
        self.count + 1
    }

    /// Finding a place costs a pass over the file, so only the warnings that are listed are made.
    pub fn warn(&mut self, warning: impl FnOnce() -> Warning) {
        if let Some(each) = self.reader.each {
            each(Found::Warning(warning()));
        } else if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning());
        } else {
            self.unlisted += 1;
        }
    }

    /// Warns of a rule's name once, however many games have it.
    pub fn warn_of_rule(&mut self, name: &str, warning: impl FnOnce(String) -> Warning) {
        let name = excerpt(name);
        if self.unknown_rules.insert(name.clone()) {
            self.warn(|| warning(name));
        }
    }

    /// Goes on after a game that cannot be read, if games are handed on one by one.
    pub fn skip_game(&mut self, error: ReadError) -> Result<(), ReadError> {
        match (self.reader.each, error) {
            (None, error) | (_, error @ (ReadError::Cancelled | ReadError::OverLimit { .. })) => {
                Err(error)
            }
            (Some(each), error) => {
                self.count += 1;
                each(Found::Damaged(self.count, error));
                Ok(())
            }
        }
    }

    /// Notes text that belongs to no game. It is no fault, but writing over the file would lose it.
    pub fn pass_over(&mut self, text: &str) {
        self.has_passed_over |= text.contains(char::is_alphanumeric);
    }

    /// Takes a game as its file has it, and keeps what is legal.
    pub fn keep(&mut self, mut record: Record) -> Result<(), ReadError> {
        let mut shown = referee::cut_illegal_lines(&mut record, self)?;
        if record.rule_source() != RuleSource::Stated {
            shown = guess::settle_rule(&mut record, self)?;
        }
        if let Some(outcome) = shown {
            self.check_result(&record, outcome);
            defer_to_board(&mut record, outcome);
        }
        self.push(record)
    }

    /// Like [`ReadState::keep`], for a game whose rule Wuzi has settled before.
    pub fn keep_as_it_is(&mut self, mut record: Record) -> Result<(), ReadError> {
        if let Some(outcome) = referee::cut_illegal_lines(&mut record, self)?
            && !self.check_result(&record, outcome)
        {
            defer_to_board(&mut record, outcome);
        }
        self.push(record)
    }

    /// Returns whether any result that the file gives agrees with the board, and warns if not.
    fn check_result(&mut self, record: &Record, outcome: Outcome) -> bool {
        let carried = || sgf::ending(&record.details().text("RE")?);
        let Some(stated) = record.info.ending.or_else(carried) else { return true };
        let game = self.game_number();
        let shown = outcome.winner();
        if stated.winner != shown {
            self.warn(|| Warning::ResultContradicted { game, stated: stated.winner, shown });
        }
        stated.winner == shown
    }

    fn push(&mut self, mut record: Record) -> Result<(), ReadError> {
        let place = Place::Move { game: self.game_number(), number: 1 };
        let root = record.node(NodeId::ROOT).contents.as_ref().map_or(0, |root| root.weight());
        let spent = self.budget.game(&record).and(self.budget.spend(Limit::Memory, root));
        spent.map_err(|limit| limit.passed_at(place))?;
        self.count += 1;
        if record.encoding.is_none() {
            record.encoding = self.encoding.filter(|&encoding| charset::is_in_doubt(encoding));
        }
        if let Some(each) = self.reader.each {
            self.budget.forget_games();
            each(Found::Game(self.count, record.into()));
        } else {
            record.shrink();
            self.games.push(record);
        }
        Ok(())
    }
}

/// Gives the board the last word on the result. What the file says beyond that is carried along.
fn defer_to_board(record: &mut Record, outcome: Outcome) {
    let Some(ending) = record.info.ending.take() else { return };
    let says_more = ending.winner != outcome.winner() || ending.reason != EndingReason::Unstated;
    if says_more && record.details().text("RE").is_none() {
        record.add_detail("RE", &sgf::ending_text(ending));
    }
}
