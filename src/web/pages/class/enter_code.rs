//! `/c`: a box for a class's code.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    field::Field,
    play::ClassCode,
    problem::{Problem, Reason},
    web::{
        components::form::Form,
        context::Context,
        extract::Input,
        params::{Done, FromParams, RawParams},
    },
};

pub struct Params(Option<ClassCode>);

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        // Somebody may type the whole address.
        let read = |text: &str| {
            ClassCode::read(text.rsplit_once("/c/").map_or(text, |(_, code)| code))
                .ok_or_else(|| raw.invalid(Field::Code, Reason::NotAClassCode))
        };
        raw.get(Field::Code).map(read).transpose().map(Self)
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "class/enter-code.html")]
struct EnterCodeTemplate {
    ctx: Context,
    form: Form,
}

pub async fn enter_code(ctx: Context, Input(params): Input<Result<Params, Problem>>) -> Response {
    if let Ok(Params(Some(code))) = params {
        return ctx.urls.class(code, "").into_response();
    }
    let form = Form::new(&ctx, params.err());
    (form.status(), EnterCodeTemplate { ctx, form }).into_response()
}
