//! Lays out the cards, on a ground of 120 by 168.

use rules::{Card, Face, Suit};

use crate::drawing::{self, Drawing, sheet};

pub(crate) const SIZE: (f32, f32) = (120.0, 168.0);
/// The middle of the strip that shows in a fan.
const INDEX_X: f32 = 22.5;
const SMALL_INDEX_X: f32 = 34.5;

/// How a card's suit, or its being a joker, is shown.
struct Look {
    mark: &'static str,
    red: bool,
    robe: &'static str,
    niche: &'static str,
}

impl Look {
    fn of(card: Card) -> Look {
        let (mark, red, robe, niche) = match card.suit() {
            Some(Suit::Spades) => ("spades", false, "#2b4a94", "#dbe7f5"),
            Some(Suit::Hearts) => ("hearts", true, "#c8202c", "#fde3d8"),
            Some(Suit::Clubs) => ("clubs", false, "#17705c", "#dcefe0"),
            Some(Suit::Diamonds) => ("diamonds", true, "#e0601f", "#fdeec6"),
            None if card.face() == Face::BigJoker => ("sun", true, "#d8262f", "#ffe7a6"),
            None => ("moon", false, "#39415f", "#cfd8ea"),
        };
        Look {
            mark,
            red,
            robe,
            niche,
        }
    }

    fn ink(&self) -> &'static str {
        if self.red { "#c8202c" } else { "#1d1f2a" }
    }

    fn shaded_ink(&self) -> &'static str {
        if self.red {
            "url(#red-pip)"
        } else {
            "url(#black-pip)"
        }
    }

    /// The suit, sun or moon, `size` across and centred on the point.
    fn mark(&self, x: f32, y: f32, size: f32, fill: &str) -> String {
        let (mark, scale) = (self.mark, size / 100.0);
        format!(
            r##"<use href="#{mark}" fill="{fill}" transform="translate({x} {y}) scale({scale})"/>"##
        )
    }

    fn letter(&self, letter: char, x: f32, y: f32, scale: (f32, f32), pen: f32) -> String {
        drawing::letter(letter, (x, y), scale, pen, self.ink())
    }

    /// JOKER, in plain letters `step` apart, from the point downwards.
    fn joker(&self, x: f32, y: f32, step: f32, wide: f32) -> String {
        ("jOkER".chars().zip(0u8..))
            .map(|(letter, line)| {
                self.letter(
                    letter,
                    x,
                    y + step * f32::from(line),
                    (wide, step / 47.0),
                    6.4,
                )
            })
            .collect()
    }

    fn figure(&self) -> String {
        let Look { robe, niche, .. } = self;
        format!(
            r##"<g transform="translate(79.5 10) scale(.5)"><use href="#niche" fill="{niche}"/><g clip-path="url(#in-niche)"><use href="#figure" color="{robe}" stroke="#3a2024" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"/></g><use href="#niche" fill="none" stroke="#c8922e" stroke-width="2.6"/></g>"##
        )
    }
}

pub(crate) fn face(card: Card) -> Drawing {
    let look = Look::of(card);
    let mut sheets = vec![sheet!("cards/face"), sheet!("cards/index")];
    let mut body = String::from(r##"<use href="#paper"/>"##);
    if card.suit().is_some() {
        body += &look.letter(card.face().letter(), INDEX_X, 8.5, (1.0, 1.04), 5.2);
        body += &look.mark(INDEX_X, 68.0, 30.0, look.ink());
    } else {
        body += &look.mark(INDEX_X, 22.5, 30.0, look.ink());
        body += &look.joker(INDEX_X, 43.0, 21.5, 0.58);
    }
    if let Some(figure) = figure(card.face()) {
        sheets.push(figure);
        body += &look.figure();
    } else if card.face() == Face::Ace {
        body += r##"<use href="#ace"/>"##;
        body += &look.mark(80.0, 108.0, 43.0, look.shaded_ink());
        body += r##"<use href="#sparkle" fill="url(#gold)" transform="translate(80 107.5) scale(.75)"/>"##;
    } else {
        body += &look.mark(79.5, 124.0, 64.0, look.shaded_ink());
    }
    Drawing {
        size: SIZE,
        sheets,
        body,
    }
}

fn figure(face: Face) -> Option<&'static str> {
    match face {
        Face::Jack => Some(sheet!("cards/general")),
        Face::Queen => Some(sheet!("cards/empress")),
        Face::King => Some(sheet!("cards/emperor")),
        Face::SmallJoker => Some(sheet!("cards/moon-jester")),
        Face::BigJoker => Some(sheet!("cards/sun-jester")),
        _ => None,
    }
}

pub(crate) fn small(card: Card) -> Drawing {
    let look = Look::of(card);
    let mut body = String::from(r##"<use href="#small-paper"/>"##);
    if card.suit().is_some() {
        body += &look.letter(card.face().letter(), SMALL_INDEX_X, 13.0, (1.62, 1.85), 5.2);
        body += &look.mark(SMALL_INDEX_X, 124.0, 55.0, look.ink());
    } else {
        // Five letters would be a smudge at this size, so the jester's cap stands for them.
        body += &format!(
            r##"<use href="#jester-cap" x="{SMALL_INDEX_X}" y="48" fill="{}"/>"##,
            look.ink()
        );
        body += &look.mark(SMALL_INDEX_X, 124.0, 54.0, look.ink());
    }
    Drawing {
        size: SIZE,
        sheets: vec![sheet!("cards/face"), sheet!("cards/index")],
        body,
    }
}

pub(crate) fn back() -> Drawing {
    Drawing {
        size: SIZE,
        sheets: vec![sheet!("cards/back")],
        body: r##"<use href="#back"/>"##.into(),
    }
}
