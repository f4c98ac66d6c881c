//! What stands in each text field.

use std::collections::HashMap;

use bevy::prelude::*;

use super::Step;
use super::command::{Command, Field};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Forms>()
        .add_systems(Update, remember.in_set(Step::Remember));
}

#[derive(Resource, Default)]
pub(super) struct Forms(HashMap<Field, String>);

impl Forms {
    pub(super) fn typed(&self, field: Field) -> &str {
        self.0.get(&field).map_or("", String::as_str)
    }
}

fn remember(mut forms: ResMut<Forms>, mut commands: MessageReader<Command>) {
    for command in commands.read() {
        if let Command::Typed(field, text) = command {
            forms.0.insert(*field, text.clone());
        }
    }
}
