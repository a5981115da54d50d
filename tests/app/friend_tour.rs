//! A walk through the states of a game with a friend, who is another app on loopback.

use wuzi::app::{Headless, Launch, StartWith};
use wuzi_rules::Point;

/// From the start screen. `look` is called in each state, with its name.
pub fn walk(app: &mut Headless, mut look: impl FnMut(&mut Headless, &str)) {
    let reach = |app: &mut Headless, id: &str| app.wait_for_network(|app| app.rect(id).is_some());
    let mut show = |app: &mut Headless, id: &str, state: &str| {
        reach(app, id);
        app.frames(2);
        look(app, state);
    };
    app.click("play-friend");
    show(app, "link", "friend-invitation");
    app.click("use-server");
    show(app, "server", "friend-server");
    ["cancel", "change-game", "game/1", "side/0"].into_iter().for_each(|id| app.click(id));
    show(app, "more", "friend-change");
    ["more", "clock/2", "start"].into_iter().for_each(|id| app.click(id));
    app.wait_for_network(|app| app.text().contains("10:00"));
    let home = tempfile::tempdir().unwrap();
    let opening = StartWith::Link(app.text_of("link").unwrap());
    let mut friend =
        Headless::new(Launch { home: Some(home.path().into()), opening, ..Launch::default() });
    reach(&mut friend, "sit-down");
    friend.click("sit-down");
    reach(app, "links");
    app.click_point(Point::new(7, 7));
    friend.wait_for_network(|app| app.screen() == "Board" && app.game().stone_count() == 1);
    friend.click("offer-draw");
    show(app, "question", "friend-question");
    app.click("links");
    show(app, "free-seat", "friend-links");
    app.keys("Escape");
    friend.wait_for_network(|app| app.rect("news").is_some());
    app.click("accept");
    show(app, "graph", "friend-game-over");
    reach(&mut friend, "play-again");
    friend.click("play-again");
    show(app, "question", "friend-rematch");
    app.click("accept");
    reach(app, "offer-draw");
    drop(friend);
    show(app, "news", "friend-away");
    app.keys("Escape");
    app.click("start-screen");
    show(app, "go-on-with-friend", "friend-go-on");
}
