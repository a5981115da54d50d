//! Scenes of a club, whose other end is another app on the loopback address.
//!
//! A scene that needs the other app to stay returns it.

use wuzi::app::StartWith;

use super::friend::wait_for_remote;
use crate::support::TestApp;

scenes! {
    check: layout,
    scenes: [club_list, club_organiser, club_next_week, club_guest, club_member, club_game],
}

fn club_list(app: &mut TestApp) {
    app.click_each("invite-friend club-or-class");
}

/// Makes a club, and returns the link to join by.
fn make_club(app: &mut TestApp) -> String {
    club_list(app);
    app.click("club-name");
    app.enter("Thursday club");
    wait_for_remote(app, "link");
    app.text_of("link").unwrap()
}

fn join(app: &mut TestApp, name: &str) {
    wait_for_remote(app, "member-name");
    app.click("member-name");
    app.enter(name);
    wait_for_remote(app, "club-offer");
}

fn other_member(link: &str) -> TestApp {
    let mut member = TestApp::open(tempfile::tempdir().unwrap(), StartWith::Link(link.into()));
    join(&mut member, "Alexandra Nováková");
    member
}

fn club_organiser(app: &mut TestApp) -> TestApp {
    let member = other_member(&make_club(app));
    app.wait_for_network(|app| app.text().contains("Alexandra"));
    member
}

/// The list has the club that was made before.
fn club_next_week(app: &mut TestApp) {
    make_club(app);
    app.click("club-all-clubs");
}

fn club_guest(app: &mut TestApp) -> (TestApp, String) {
    let mut organiser = TestApp::start();
    let link = make_club(&mut organiser);
    club_list(app);
    app.click("join-link");
    app.enter(&link);
    wait_for_remote(app, "member-name");
    (organiser, link)
}

/// Another member is offering a game.
fn club_member(app: &mut TestApp) -> [TestApp; 2] {
    let (organiser, link) = club_guest(app);
    join(app, "Bo");
    let mut other = other_member(&link);
    other.click("club-offer");
    wait_for_remote(app, "offer/0");
    [organiser, other]
}

fn club_game(app: &mut TestApp) -> [TestApp; 2] {
    let others = club_member(app);
    app.click("offer/0");
    wait_for_remote(app, "offer-draw");
    others
}
