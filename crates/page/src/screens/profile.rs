//! The player's name and face, at the door and at the table.

use art::{AVATARS, Icon, Picture};
use maud::{Markup, html};
use presentation::say;
use room::Avatar;

use super::parts::picture;
use super::scene::Scene;
use crate::command::Command;

/// The keyboard's Enter presses the button `enter`.
pub(super) fn name(scene: &Scene, enter: &str) -> Markup {
    html! {
        label.line {
            span { (say!(scene, "settings-name")) }
            input #name-field name="name" value=(scene.memory.name.as_str()) data-enter=(enter) autocomplete="off" enterkeyhint="go";
            button.round id=(scene.offer("draw-name", Command::DrawName)) data-repeats aria-label=(say!(scene, "settings-random-name")) {
                (picture(Picture::Icon(Icon::Dice)))
            }
        }
    }
}

pub(super) fn portraits(scene: &Scene) -> Markup {
    html! {
        .portraits {
            @for number in 0..AVATARS {
                button.avatar.chosen[number == scene.memory.avatar.0 % AVATARS]
                    id=(scene.offer(format!("avatar-{number}"), Command::SetAvatar(Avatar(number))))
                    aria-label=(say!(scene, "settings-avatar-number", number = number + 1)) {
                    (picture(Picture::Avatar(number)))
                }
            }
        }
    }
}
