//! What the readers share while a file is read: its limits, progress, games and warnings.

use std::collections::HashSet;
use std::ops::Range;

use wuzi_rules::{Outcome, Rule, Rules, Size};

use crate::error::excerpt;
use crate::formats::sgf;
use crate::read::limits::Budget;
use crate::read::{guess, referee};
use crate::{
    Encoding, EndingReason, Limit, Location, NodeId, ParsedFile, ReadError, ReadEvent, Reader,
    Record, RuleSource, Warning, charset,
};

const MAX_WARNINGS: usize = 10;
/// The shares of the progress that is reported. The rest is for refereeing the last game.
const DETECTING: Range<f32> = 0.0..0.3;
const PARSING: Range<f32> = 0.3..0.95;

/// What a file gives away about its rule.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clues {
    /// The rule that the file names.
    pub stated: Option<Rule>,
    /// The rule that goes with this kind of file.
    pub assumed: Option<Rule>,
    /// The best guess, if the file names no rule and none goes with it.
    pub likely: Option<Rule>,
}

/// The state of one reading of a file, which the parser of each format adds its games to.
pub(crate) struct ReadState<'a> {
    pub reader: Reader<'a>,
    pub budget: Budget,
    /// The length of the bytes or the text being parsed.
    length: usize,
    /// The progress that was reported last, from 0 to 1.
    done: f32,
    encoding: Option<Encoding>,
    /// Some bytes were no characters in the encoding, and a warning has been given.
    is_garbled: bool,
    /// The file has text that belongs to no game.
    has_passed_over: bool,
    games: Vec<Record>,
    /// The number of games so far, with those that were handed on or skipped.
    count: usize,
    warnings: Vec<Warning>,
    /// The number of warnings beyond those that are listed.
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

    /// Returns all that has been read.
    pub fn finish(self) -> ParsedFile {
        let Self { games, mut warnings, unlisted, encoding, has_passed_over, .. } = self;
        if unlisted > 0 {
            warnings.push(Warning::More(unlisted));
        }
        let is_incomplete = has_passed_over || warnings.iter().any(Warning::leaves_out);
        ParsedFile { games, warnings, encoding, is_incomplete }
    }

    /// Returns the encoding that was asked for, or else the one that the bytes seem to be in.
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
        if is_garbled && !self.is_garbled {
            self.is_garbled = true;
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

    /// Sets the length of the decoded text, against which progress is measured.
    pub fn begin_parsing(&mut self, length: usize) {
        self.length = length;
    }

    /// Reports how many bytes are still to be parsed.
    pub fn advance(&mut self, left: usize) -> Result<(), ReadError> {
        self.report(PARSING, self.length.saturating_sub(left), self.length)
    }

    /// Reports that parsing has arrived at `part`, which is a slice of `text`.
    pub fn advance_to(&mut self, part: &str, text: &str) -> Result<(), ReadError> {
        self.report(PARSING, part.as_ptr().addr() - text.as_ptr().addr(), text.len())
    }

    /// Reports the progress again, and fails if the caller wants to stop.
    pub fn check_cancelled(&self) -> Result<(), ReadError> {
        let goes_on = self.reader.progress.is_none_or(|report| report(self.done));
        if goes_on { Ok(()) } else { Err(ReadError::Cancelled) }
    }

    /// Reports how much of a stage is done, unless the progress has hardly changed.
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

    /// Makes an empty game, on the board and under the rule that the file or else the defaults
    /// give. `line` is the length of the winning line, if the file states one.
    pub fn new_record(
        &self,
        size: Option<Size>,
        line: Option<u8>,
        clues: Clues,
    ) -> Result<Record, ReadError> {
        let Reader { defaults, likely_rule, .. } = self.reader;
        let size = size.or(defaults.size).unwrap_or(Size::STANDARD);
        let rules_for = |rule| match line {
            Some(line) => Rules::new(size, line, rule),
            None => Rules::with_default_line(size, rule),
        };
        if let Some(rule) = clues.stated.or(defaults.rule) {
            return Ok(Record::new(rules_for(rule)?));
        }
        let freestyle = rules_for(Rule::Freestyle)?;
        if freestyle.line() != 5 {
            // No other rule has such a line.
            return Ok(Record::new(freestyle));
        }
        let source =
            if clues.assumed.is_some() { RuleSource::Assumed } else { RuleSource::Guessed };
        let rule = clues.assumed.or(clues.likely).or(likely_rule).unwrap_or_default();
        Ok(Record::with_source(rules_for(rule)?, source))
    }

    /// Returns the number of the game being read, from 1.
    pub fn game_number(&self) -> usize {
        self.count + 1
    }

    /// Adds a warning. It is made only if it will be listed, as finding its place costs a pass over
    /// the file.
    pub fn warn(&mut self, warning: impl FnOnce() -> Warning) {
        if let Some(on_event) = self.reader.on_event {
            on_event(ReadEvent::Warning(warning()));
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

    /// Skips a game that cannot be read, if games are handed on one by one. Otherwise, or if the
    /// error concerns the whole file, it returns the error.
    pub fn skip_game(&mut self, error: ReadError) -> Result<(), ReadError> {
        let Some(on_event) = self.reader.on_event else { return Err(error) };
        if matches!(error, ReadError::Cancelled | ReadError::OverLimit { .. }) {
            return Err(error);
        }
        self.count += 1;
        on_event(ReadEvent::Damaged(self.count, error));
        Ok(())
    }

    /// Notes text that belongs to no game. It gets no warning, but writing over the file would lose
    /// it.
    pub fn pass_over(&mut self, text: &str) {
        self.has_passed_over |= text.contains(char::is_alphanumeric);
    }

    /// Takes a game from another program's format, settles its rule, and keeps what is legal.
    pub fn keep(&mut self, mut record: Record) -> Result<(), ReadError> {
        record.opening_is_imported = true;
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

    /// Takes a game from a `.wuzi` file and keeps what is legal. Its rule was settled when it was
    /// saved.
    pub fn keep_native(&mut self, mut record: Record) -> Result<(), ReadError> {
        if let Some(outcome) = referee::cut_illegal_lines(&mut record, self)?
            && !self.check_result(&record, outcome)
        {
            defer_to_board(&mut record, outcome);
        }
        self.push(record)
    }

    /// Returns whether any result that the file gives agrees with the board, and warns if not.
    fn check_result(&mut self, record: &Record, outcome: Outcome) -> bool {
        let carried = || sgf::ending(&record.root_properties().text("RE")?);
        let Some(stated) = record.info.ending.or_else(carried) else { return true };
        let game = self.game_number();
        let shown = outcome.winner();
        if stated.winner != shown {
            self.warn(|| Warning::ResultContradicted { game, stated: stated.winner, shown });
        }
        stated.winner == shown
    }

    /// Counts a finished game against the limits, and stores it or hands it on.
    fn push(&mut self, mut record: Record) -> Result<(), ReadError> {
        let place = Location::Move { game: self.game_number(), number: 1 };
        let root = record.node(NodeId::ROOT).contents.as_ref().map_or(0, |root| root.weight());
        let spent = self.budget.game(&record).and(self.budget.spend(Limit::Memory, root));
        spent.map_err(|limit| limit.passed_at(place))?;
        self.count += 1;
        if record.encoding.is_none() {
            record.encoding = self.encoding.filter(|&encoding| charset::is_in_doubt(encoding));
        }
        if let Some(on_event) = self.reader.on_event {
            self.budget.forget_games();
            on_event(ReadEvent::Game(self.count, record.into()));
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
    if says_more && record.root_properties().text("RE").is_none() {
        record.add_root_property("RE", &sgf::ending_text(ending));
    }
}
