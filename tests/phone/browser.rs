//! Phones, as pages in Chromium with touch. `DOUDIZHU_SCREENSHOTS` names a folder for their pictures.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::lan::Lan;
use crate::program::PATIENCE;

const DRIVER: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/crates/page/web/test/driver.mjs"
);

pub(crate) const SMALLEST: [u32; 2] = [320, 568];

/// On host 4.
pub(crate) struct Browser(RefCell<(Child, BufReader<ChildStdout>)>);

pub(crate) struct Phone<'a> {
    browser: &'a Browser,
    number: Value,
    /// The names of the pictures taken so far.
    photographed: RefCell<BTreeSet<String>>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Page {
    #[serde(default)]
    pub(crate) url: String,
    pub(crate) elements: BTreeMap<String, Element>,
    /// What is off the screen, or spills out of its box.
    cut: Vec<String>,
    errors: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Element {
    /// Its label, or what is typed in it.
    pub(crate) text: String,
    pub(crate) words: String,
    classes: Vec<String>,
    open: bool,
}

impl Browser {
    pub(crate) fn start(lan: &Lan) -> Browser {
        let mut node = lan.command(4, "node");
        let node = node
            .arg(DRIVER)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = node.spawn().expect("run scripts/setup test");
        let answers = BufReader::new(child.stdout.take().unwrap());
        Browser(RefCell::new((child, answers)))
    }

    fn ask(&self, command: Value) -> Value {
        let (child, answers) = &mut *self.0.borrow_mut();
        writeln!(child.stdin.as_ref().unwrap(), "{command}").unwrap();
        let mut line = String::new();
        answers.read_line(&mut line).unwrap();
        serde_json::from_str(&line).expect("the browser has failed; is scripts/setup test done?")
    }

    pub(crate) fn open(&self, url: &str, size: [u32; 2], locale: &str) -> Phone<'_> {
        Phone {
            browser: self,
            number: self.ask(json!({"do": "open", "url": url, "size": size, "locale": locale})),
            photographed: RefCell::default(),
        }
    }

    /// Scans, and takes the one tap that it takes to sit down.
    pub(crate) fn sit(&self, url: &str, size: [u32; 2], locale: &str) -> Phone<'_> {
        let phone = self.open(url, size, locale);
        phone.tap("join");
        phone.sees("menu");
        phone
    }
}

impl Page {
    pub(crate) fn shows(&self, id: &str) -> bool {
        self.elements.contains_key(id)
    }

    pub(crate) fn offers(&self, id: &str) -> bool {
        (self.elements.get(id)).is_some_and(|it| it.open && !it.classes.contains(&"sent".into()))
    }

    /// The ids that begin so, and have that class unless it is empty.
    pub(crate) fn all(&self, prefix: &str, class: &str) -> Vec<String> {
        let has_class = |it: &Element| class.is_empty() || it.classes.contains(&class.into());
        let fitting =
            (self.elements.iter()).filter(|(id, it)| id.starts_with(prefix) && has_class(it));
        fitting.map(|(id, _)| id.clone()).collect()
    }

    pub(crate) fn says(&self, words: &str) -> bool {
        self.elements.values().any(|it| it.words.contains(words))
    }

    /// What somebody who wants to get on would tap next, short of playing again.
    fn next_tap(&self) -> Option<String> {
        let first = |ids: &[&str]| {
            ids.iter()
                .find(|id| self.offers(id))
                .map(|id| id.to_string())
        };
        let any = |prefix, class| {
            self.all(prefix, class)
                .into_iter()
                .rfind(|id| self.offers(id))
        };
        let boards = first(&["next-hand", "see-standings", "auto-off", "reading-0"]);
        let boards = first(&["close"])
            .filter(|_| self.shows("surprises"))
            .or(boards);
        let boards = boards.or(any("stake-", "")).or(any("rival-", ""));
        if boards.is_some() || !self.shows("your-turn") {
            return boards;
        }
        let is_dear = self
            .elements
            .get("call")
            .is_some_and(|it| !it.words.ends_with(" 2"));
        first(&["bid-3", "accept", "play", "hint"])
            .or(first(&["look", "compare"]))
            .or(first(&["raise"]).filter(|_| !is_dear))
            .or(first(&[
                "call",
                "hu",
                "gang",
                "peng",
                "confirm-ting",
                "ting",
                "discard",
                "pass",
            ]))
            .or(any("gang-", ""))
            .or(any("tile-", ""))
    }
}

impl Phone<'_> {
    pub(crate) fn ask(&self, what: &str, mut command: Value) -> Value {
        (command["do"], command["phone"]) = (what.into(), self.number.clone());
        self.browser.ask(command)
    }

    pub(crate) fn does(&self, what: &str) -> Value {
        self.ask(what, json!({}))
    }

    /// It fails on any error in the page's script, and on anything that is cut off.
    pub(crate) fn look(&self) -> Page {
        let page = Page::deserialize(self.does("look")).unwrap();
        if !page.cut.is_empty() {
            self.photograph("cut");
        }
        assert!(
            page.errors.is_empty() && page.cut.is_empty(),
            "{:?} {:#?}",
            page.errors,
            page.cut
        );
        page
    }

    #[track_caller]
    pub(crate) fn until(&self, what: &str, fits: impl Fn(&Page) -> bool) -> Page {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let page = self.look();
            if fits(&page) {
                return page;
            }
            assert!(Instant::now() < deadline, "no {what} in {page:?}");
            thread::sleep(Duration::from_millis(40));
        }
    }

    #[track_caller]
    pub(crate) fn sees(&self, id: &str) -> Page {
        self.until(id, |page| page.shows(id))
    }

    #[track_caller]
    pub(crate) fn tap(&self, id: &str) {
        self.until(id, |page| page.offers(id));
        assert_eq!(self.ask("tap", json!({"id": id})), true, "{id}");
    }

    pub(crate) fn types(&self, id: &str, text: &str) {
        self.sees(id);
        self.ask("type", json!({"id": id, "text": text}));
    }

    /// Only the first of each name is kept.
    pub(crate) fn photograph(&self, name: &str) {
        if let Some(folder) = env::var_os("DOUDIZHU_SCREENSHOTS")
            && self.photographed.borrow_mut().insert(name.to_owned())
        {
            let test = thread::current().name().unwrap().replace("::", "-");
            let test: String = test.chars().take(32).collect();
            let path = Path::new(&folder).join(format!("phone-{test}-{}-{name}.png", self.number));
            self.ask("photograph", json!({"path": path}));
        }
    }
}

/// The phones answer whatever they are asked, until the first one's page is far enough.
#[track_caller]
pub(crate) fn play_until(phones: &[&Phone], is_far_enough: impl Fn(&Page) -> bool) -> Page {
    let mut deadline = Instant::now() + PATIENCE;
    loop {
        for (index, phone) in phones.iter().enumerate() {
            let page = phone.look();
            if index == 0 && is_far_enough(&page) {
                return page;
            }
            if let Some(id) = page.next_tap() {
                phone.photograph(id.split('-').next().unwrap());
                phone.ask("tap", json!({"id": id}));
                deadline = Instant::now() + PATIENCE;
            }
            assert!(Instant::now() < deadline, "play stands still at {page:?}");
        }
        thread::sleep(Duration::from_millis(40));
    }
}
