//! A game's moment in words. They speak of the marks on the board, and name no point.

use wuzi_rules::Color;
use wuzi_words::{capitalized, t, two_sentences};

use super::Coach;
use crate::{Moment, MomentKind, Plan};

/// What the coach says of a moment.
#[derive(Clone, Debug, PartialEq)]
pub struct MomentText {
    /// What kind of moment it is, and whose move.
    pub caption: String,
    /// What there was to see.
    pub headline: String,
    /// What the mover did.
    pub account: String,
    /// What to do there. It is the one to keep where there is room for only one sentence.
    pub advice: String,
}

impl MomentText {
    /// Returns the account and the advice together.
    pub fn body(&self, words: &wuzi_words::Words) -> String {
        two_sentences(words, self.account.clone(), self.advice.clone())
    }
}

impl Coach<'_> {
    /// Words a moment. The side that is `you`, if there is one, is spoken to and not named.
    pub fn moment(&self, moment: &Moment, you: Option<Color>) -> MomentText {
        let words = self.words;
        let mover = moment.mover();
        let name =
            |color| if you == Some(color) { t!(words, "moment-you") } else { self.side(color) };
        let start = if moment.danger().is_some() { "moment-diamond" } else { "moment-tick" };
        let shape = match moment.kind {
            MomentKind::MissedWin(plan) | MomentKind::Allowed(plan) | MomentKind::Blow(plan) => {
                self.plan(plan)
            }
            MomentKind::Foul(foul) => wuzi_rules::text::foul(words, foul),
            _ => String::new(),
        };
        let [headline, account, advice] = message_ids(moment).map(|id| {
            let sentence = t!(
                words,
                &format!("moment-{id}"),
                who = name(mover),
                they = name(!mover),
                five = self.five(),
                four = self.four(),
                three = self.three(),
                shape = shape.clone(),
                start = t!(words, start),
                moves = moment.moves_to_settle(),
            );
            capitalized(&sentence)
        });
        let whose = if you == Some(mover) { "moment-your-move" } else { "moment-their-move" };
        let whose = t!(words, whose, side = self.side(mover), n = moment.number());
        let caption = t!(words, caption_id(moment), whose = whose);
        MomentText { caption, headline, account, advice }
    }

    /// Names what a plan's first move makes. A plan with no fork has no such name.
    fn plan(&self, plan: Plan) -> String {
        match plan {
            Plan::Fork(_) if self.rules.line() == 3 => t!(self.words, "moment-two-ways"),
            Plan::Fork(attack) => self.attack(attack),
            Plan::Trap => t!(self.words, "moment-trap"),
            Plan::Fours | Plan::Threats => String::new(),
        }
    }
}

/// Returns the caption's message. It says that the game went wrong here only if that is proved.
fn caption_id(moment: &Moment) -> &'static str {
    if moment.is_blow() {
        "moment-caption-won"
    } else if !moment.is_slip_in_defence() {
        "moment-caption-chance"
    } else if matches!(moment.kind, MomentKind::Foul(_)) {
        "moment-caption-ended"
    } else if moment.is_saved && moment.is_punished {
        "moment-caption-wrong"
    } else {
        "moment-caption-look"
    }
}

/// Returns the ends of the ids of a moment's headline, account and advice.
fn message_ids(moment: &Moment) -> [&'static str; 3] {
    use MomentKind::*;
    let instead = if moment.played.is_some() { "played-elsewhere" } else { "did-not-play" };
    let rescue = if moment.is_saved { "tick-stops" } else { "tick-lasts" };
    match moment.kind {
        MissedFive { .. } => ["could-complete", instead, "tick-wins"],
        MissedWin(Plan::Fork(_) | Plan::Trap) => ["could-fork", instead, "tick-forks"],
        MissedWin(Plan::Fours | Plan::Threats) => ["could-win", instead, "tick-begins"],
        LeftFour { has_gap: false } => ["had-four", "did-not-block", "block-four"],
        LeftFour { has_gap: true } => ["had-broken-four", "did-not-block", "block-four"],
        LeftThree { has_gap, made_three } => [
            if has_gap { "had-broken-three" } else { "had-three" },
            if made_three { "made-own-three" } else { "did-not-block" },
            "block-first",
        ],
        WrongEnd => ["wrong-end", "wrong-end-account", rescue],
        BadFour => ["bad-four", "bad-four-account", rescue],
        Allowed(Plan::Fork(_) | Plan::Trap) => ["allowed-fork", "left-point", rescue],
        Allowed(Plan::Fours | Plan::Threats) => ["allowed-win", "left-attack", rescue],
        Foul(_) => ["foul", "foul-account", "foul-advice"],
        Blow(Plan::Trap) => ["made-fork", "ringed-did-it", "trap-advice"],
        Blow(_) => ["made-fork", "ringed-did-it", "fork-advice"],
        UsedFour => ["left-open", "used-four", "used-four-advice"],
    }
}
