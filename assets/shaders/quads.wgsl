// Everything on screen: rounded boxes, their rings, glyphs and pictures. Lengths are in pixels.

// `Quad` in src/render/quad.rs says what each field holds.
struct Quad {
    @location(0) place: vec4<f32>,
    @location(1) shape: vec4<f32>,
    @location(2) clip: vec4<f32>,
    @location(3) texels: vec4<f32>,
    @location(4) window: vec2<f32>,
    @location(5) colour: vec4<f32>,
    @location(6) ink: u32,
}

const GLYPH = 1u;
const PICTURE = 2u;

struct Corner {
    @builtin(position) position: vec4<f32>,
    // From the quad's centre, along its own axes (xy), and in its texture (zw).
    @location(0) point: vec4<f32>,
    // The distance to each edge of the clip, which is negative beyond that edge.
    @location(1) room: vec4<f32>,
    // The half size, the corners' radius, and the ring's width.
    @location(2) @interpolate(flat) shape: vec4<f32>,
    @location(3) @interpolate(flat) colour: vec4<f32>,
    @location(4) @interpolate(flat) mip_level: f32,
    @location(5) @interpolate(flat) ink: u32,
}

@group(0) @binding(0) var glyphs: texture_2d<f32>;
@group(0) @binding(1) var glyph_sampler: sampler;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

fn from_srgb(colour: vec3<f32>) -> vec3<f32> {
    return select(pow((colour + 0.055) / 1.055, vec3(2.4)), colour / 12.92, colour <= vec3(0.04045));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Corner {
    let uv = vec2(f32(index & 1u), f32(index >> 1u));
    let half_size = quad.place.zw;
    let axis = quad.shape.xy;
    let point = (uv * 2.0 - 1.0) * half_size;
    let at = quad.place.xy + point.x * axis + point.y * vec2(-axis.y, axis.x);
    let density = (quad.texels.zw - quad.texels.xy) / (2.0 * half_size * length(axis));
    return Corner(
        vec4((at / quad.window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0),
        vec4(point, mix(quad.texels.xy, quad.texels.zw, uv)),
        vec4(at - quad.clip.xy, quad.clip.zw - at),
        vec4(half_size, quad.shape.zw),
        vec4(from_srgb(quad.colour.rgb), quad.colour.a),
        log2(max(max(density.x, density.y), 1.0)),
        quad.ink,
    );
}

// The signed distance to a rounded box.
fn rounded_box(point: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let beyond = abs(point) - half_size + radius;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
    var colour = in.colour;
    colour.a *= step(0.0, min(min(in.room.x, in.room.y), min(in.room.z, in.room.w)));
    if in.ink == GLYPH {
        let uv = in.point.zw / vec2<f32>(textureDimensions(glyphs));
        colour.a *= textureSampleLevel(glyphs, glyph_sampler, uv, 0.0).r;
        return colour;
    }
    if in.ink == PICTURE {
        let uv = in.point.zw / vec2<f32>(textureDimensions(picture));
        colour *= textureSampleLevel(picture, picture_sampler, uv, in.mip_level);
    }
    var edge = rounded_box(in.point.xy, in.shape.xy, in.shape.z);
    let ring = in.shape.w;
    if ring > 0.0 {
        edge = max(edge, -rounded_box(in.point.xy, in.shape.xy - ring, max(in.shape.z - ring, 0.0)));
    }
    colour.a *= saturate(0.5 - edge);
    return colour;
}
