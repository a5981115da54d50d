//! A game's moment in words. They speak of the marks on the board, and name no point.

use wuzi_rules::Color;
use wuzi_words::{Words, capitalized, t};

use super::{Coach, paragraph};
use crate::{Attack, Moment, MomentKind, Plan};

/// What the coach says of a moment.
#[derive(Clone, Debug, PartialEq)]
pub struct MomentText {
    /// What kind of moment it is, and whose move.
    pub caption: String,
    /// What there was to see.
    pub headline: String,
    /// What the mover did, unless the headline has said that.
    pub account: Option<String>,
    /// What to do there. It is the one to keep where there is room for only one sentence.
    pub advice: String,
}

impl MomentText {
    /// Returns the account and the advice together.
    pub fn body(&self, words: &Words) -> String {
        let sentences = self.account.iter().chain([&self.advice]).cloned();
        paragraph(words, sentences).unwrap_or_default()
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
        let say = |id: &str| {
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
        };
        let [headline, advice] = message_ids(moment).map(&say);
        let account = account_id(moment).map(&say);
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
    } else if matches!(moment.kind, MomentKind::WrongEnd | MomentKind::BadFour) {
        "moment-caption-look"
    } else {
        "moment-caption-threat"
    }
}

/// Returns the ends of the ids of a moment's headline and advice.
fn message_ids(moment: &Moment) -> [&'static str; 2] {
    use MomentKind::*;
    let rescue = if moment.is_saved { "tick-stops" } else { "tick-lasts" };
    match moment.kind {
        MissedFive { .. } => ["could-complete", "tick-wins"],
        MissedWin(Plan::Fork(_) | Plan::Trap) => ["could-fork", "tick-forks"],
        MissedWin(Plan::Fours | Plan::Threats) => ["could-win", "tick-begins"],
        LeftFour { has_gap: false } => ["had-four", "block-four"],
        LeftFour { has_gap: true } => ["had-broken-four", "block-four"],
        LeftThree { has_gap: false, .. } => ["had-three", "block-first"],
        LeftThree { has_gap: true, .. } => ["had-broken-three", "block-first"],
        WrongEnd => ["wrong-end", rescue],
        BadFour => ["bad-four", rescue],
        Allowed(Plan::Fork(_) | Plan::Trap) => ["allowed-fork", rescue],
        Allowed(Plan::Fours | Plan::Threats) => ["allowed-win", rescue],
        Foul(_) => ["foul", "foul-advice"],
        Blow(Plan::Trap) => ["made-fork", "trap-advice"],
        Blow(Plan::Fork(Attack::OpenFour)) => ["made-fork", "open-four-advice"],
        Blow(_) => ["made-fork", "fork-advice"],
        UsedFour => ["left-open", "used-four"],
    }
}

/// Returns the end of the id of a moment's account. It names the mark that the advice does not.
fn account_id(moment: &Moment) -> Option<&'static str> {
    use MomentKind::*;
    Some(match moment.kind {
        Blow(_) | UsedFour => return None,
        Foul(_) => "foul-account",
        WrongEnd => "wrong-end-account",
        BadFour => "bad-four-account",
        LeftThree { made_three: true, .. } => "made-own-three",
        Allowed(_) if moment.danger().is_some() => "left-point",
        _ if moment.played.is_some() => "played-elsewhere",
        _ => "did-not-play",
    })
}
