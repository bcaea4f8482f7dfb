//! What a person writes on a study: comments, glyphs, arrows and tags.

use kibitzer_rules::pgn::{Glyph, Place, Shape};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::merge::are_rivals;
use super::numbering::numbered;
use super::scene::BoardShape;
use super::study::Study;
use crate::boundary::{Fallible, from_js, to_js, to_value};

#[derive(Debug, Deserialize, Tsify)]
pub struct BoardShapes(Vec<BoardShape>);

/// What is said of the move at the cursor.
#[derive(Debug, Serialize, Tsify)]
pub struct Notes {
    /// Such as "12… Nf6", or `null` at the start.
    #[tsify(type = "string | null")]
    name: Option<String>,
    /// The comment after the move, and any that it has elsewhere.
    comments: Vec<(Place, String)>,
    /// Each glyph's number and sign.
    glyphs: Vec<(u8, String)>,
}

#[wasm_bindgen(js_name = glyphSign)]
pub fn glyph_sign(number: u8) -> String {
    let glyph = Glyph(number);
    glyph.sign().map_or_else(|| glyph.to_string(), Into::into)
}

#[wasm_bindgen]
impl Study {
    pub fn notes(&self) -> Ts<Notes> {
        let node = self.0.node();
        let comments = [Place::Before, Place::After, Place::AfterVariation]
            .map(|place| (place, node.prose(place)))
            .into_iter()
            .filter(|(place, text)| *place == Place::After || !text.is_empty());
        let name = self.0.moves().next_back().map(|(before, node)| {
            let san = node.mv().map_or("--".into(), |mv| kibitzer_rules::shown(&before.san(mv)));
            numbered(before.fullmove_number(), before.turn(), &san)
        });
        let glyphs = node.glyphs().map(|glyph| (glyph.0, glyph_sign(glyph.0))).collect();
        to_js(&Notes { name, comments: comments.collect(), glyphs })
    }

    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, place: &Ts<Place>, text: &str) -> Fallible {
        let place = from_js(place)?;
        Ok(self.0.annotate(|record, id| record.set_comment(id, place, text))?)
    }

    /// Takes the glyph away if the move has it, and otherwise adds it in place of its rivals.
    #[wasm_bindgen(js_name = toggleGlyph)]
    pub fn toggle_glyph(&mut self, number: u8) -> Fallible {
        let (glyph, mut glyphs) = (Glyph(number), Vec::from_iter(self.0.node().glyphs()));
        if glyphs.contains(&glyph) {
            glyphs.retain(|&old| old != glyph);
        } else {
            glyphs.retain(|&old| !are_rivals(old, glyph));
            glyphs.insert(glyphs.partition_point(|old| old.0 < number), glyph);
        }
        Ok(self.0.annotate(|record, id| record.set_glyphs(id, &glyphs))?)
    }

    #[wasm_bindgen(js_name = setShapes)]
    pub fn set_shapes(&mut self, shapes: &Ts<BoardShapes>) -> Fallible {
        let shapes = Vec::from_iter(from_js(shapes)?.0.into_iter().map(Shape::from));
        Ok(self.0.annotate(|record, id| record.set_shapes(id, &shapes))?)
    }

    /// Each tag's name and value, in order.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn tags(&self) -> JsValue {
        to_value(&Vec::from_iter(self.0.record().tags().iter()))
    }

    /// Without a value, the tag is removed.
    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, name: &str, value: Option<String>) -> Fallible {
        Ok(self.0.set_tag(name, value.as_deref())?)
    }
}
