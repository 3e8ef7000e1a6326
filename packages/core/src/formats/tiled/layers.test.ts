import { describe, expect, it } from 'vitest';
import { Flip, loadMap, propertyType } from '../../index.js';

const TILESET = `<tileset firstgid="1" tilewidth="8" tileheight="12"><image source="t.png" width="16" height="12"/>
  <tile id="1" type="Chest"><properties><property name="gold" type="int" value="5"/><property name="lock" value="iron"/></properties></tile>
</tileset>`;
const load = (text: string) => loadMap('a.tmx', { read: () => Buffer.from(text) });
const tmx = (content: string, attributes = '') =>
  load(`<map width="1" height="1" tilewidth="16" tileheight="8" ${attributes}>${TILESET}${content}</map>`);
const tmj = (fields: object) =>
  load(JSON.stringify({ width: 1, height: 1, tilewidth: 8, tileheight: 8, layers: [], ...fields }));
const objectsOf = async (objects: string) => (await tmx(`<objectgroup name="Things">${objects}</objectgroup>`)).objects;

describe('a map', () => {
  it('keeps its orientation, order, background and parallax origin', async () => {
    const map = await tmx(
      '',
      'orientation="isometric" renderorder="left-up" backgroundcolor="#33102030" parallaxoriginx="7"',
    );
    expect(map).toMatchObject({
      grid: { orientation: 'isometric', cellWidth: 8 },
      renderOrder: 'left-up',
      background: { rgb: 0x102030, alpha: 0.2 },
      parallaxOrigin: { x: 7, y: 0 },
    });
  });

  it.each(['right-down', 'right-up', 'left-down', 'left-up'])('may be drawn %s', async (renderorder) => {
    expect(await tmj({ renderorder })).toMatchObject({ renderOrder: renderorder, warnings: [] });
  });

  it.each([
    ['x', 'odd'],
    ['x', 'even'],
    ['y', 'odd'],
    ['y', 'even'],
  ])('may be staggered or hexagonal along %s, with the %s lines shifted', async (axis, index) => {
    const fields = { staggeraxis: axis, staggerindex: index, hexsidelength: 3 };
    const hexagonal = await tmx(
      '',
      `orientation="hexagonal" staggeraxis="${axis}" staggerindex="${index}" hexsidelength="3"`,
    );
    expect(hexagonal.grid).toMatchObject({ orientation: 'hexagonal', stagger: { axis, index, sideLength: 3 } });
    const staggered = await tmj({ orientation: 'staggered', ...fields });
    expect(staggered.grid).toMatchObject({ orientation: 'staggered', stagger: { axis, index, sideLength: 0 } });
  });

  it('may be oblique, with a shift for each row and for each column', async () => {
    const { grid } = await tmx('', 'orientation="oblique" skewx="3" skewy="-2"');
    expect([grid.worldToEditorX(0, 8), grid.worldToEditorY(16, 0)]).toEqual([3, -2]);
  });

  it.each([
    [{ orientation: 'staggered', tileheight: 1 }, 'a.tmx, staggered grid: "tileheight" must be a whole number from 2'],
    [{ orientation: 'hexagonal', hexsidelength: -4 }, 'a.tmx, hexagonal grid: "hexsidelength" must be'],
    [{ orientation: 'hexagonal', staggeraxis: 'z' }, 'a.tmx, hexagonal grid: "staggeraxis" must be one of x, y'],
    [{ orientation: 'oblique', skewx: 16, skewy: 4 }, 'a.tmx: a skew of 16 by 4 lays all the cells along one line'],
  ])('is refused with the grid %o', async (fields, problem) => {
    await expect(tmj(fields)).rejects.toMatchObject({
      code: 'invalid-file',
      message: expect.stringContaining(problem),
    });
  });

  it('takes a default, with one warning, for each value from a newer Tiled', async () => {
    const map = await tmx(
      `<properties><property name="at" type="vector" value="1,2"/></properties>
      <imagelayer name="A" mode="hue"/><imagelayer mode="hue"/>
      <objectgroup name="B" draworder="depth"><object><text halign="start"/></object></objectgroup>`,
      'renderorder="spiral"',
    );
    expect(map).toMatchObject({
      renderOrder: 'right-down',
      properties: { at: '1,2' },
      layers: [{ blendMode: 'normal' }, {}, { drawOrder: 'topdown' }],
      objects: [{ shape: { style: { align: 'left' } } }],
    });
    expect(map.warnings.map((warning) => /value "(\w+)"/.exec(warning)?.[1])).toEqual([
      'spiral',
      'vector',
      'hue',
      'start',
      'depth',
    ]);
    expect(map.warnings[2]).toBe('a.tmx, layer "A": "mode" has the unknown value "hue", and is taken as "normal".');
  });

  it('has a class, and may give its version as a number', async () => {
    expect(await tmj({ class: 'Cave', version: 1.2 })).toMatchObject({ class: 'Cave', url: 'a.tmx' });
  });
});

describe('layers', () => {
  it('come out of their groups in order, with the settings of the groups', async () => {
    const map = await tmx(`<objectgroup name="Below"/>
      <group name="Outer" opacity="0.5" offsetx="1.5" parallaxx="0.5" tintcolor="#ff8000" visible="0">
        <group name="Inner" offsetx="2" offsety="-3" tintcolor="#3380ffff">
          <layer id="4" name="Deep" class="Roof" opacity="0.5" offsetx="4" parallaxx="3"><data encoding="csv">1</data></layer>
        </group><imagelayer name="After"/>
      </group><objectgroup name="Above" draworder="index"/>`);
    expect(map.layers.map((layer) => layer.name)).toEqual(['Below', 'Deep', 'After', 'Above']);
    expect(map.layer('Deep')).toMatchObject({
      id: 4,
      class: 'Roof',
      visible: true,
      opacity: 0.5,
      effective: {
        visible: false,
        opacity: 0.25,
        offset: { x: 7.5, y: -3 },
        parallax: { x: 1.5, y: 1 },
        tint: { rgb: 0x808000, alpha: 0.2 },
      },
      group: { name: 'Inner', group: { name: 'Outer' } },
    });
    expect(map.layer('Above', 'objects')).toMatchObject({ visible: true, opacity: 1, drawOrder: 'index' });
  });

  it('of one image repeat, have a colour key, and may be placed by x and y', async () => {
    const map = await tmx(
      '<imagelayer name="Sky" x="5" y="6" repeatx="1"><image source="sky.png" trans="#00ff00"/></imagelayer>',
    );
    const image = { url: 'sky.png', colourKey: 0x00ff00 };
    expect(map.layer('Sky', 'image')).toMatchObject({ image, repeatX: true, repeatY: false, offset: { x: 5, y: 6 } });
  });

  it('may be an image layer without an image', async () => {
    const { layers } = await tmj({ layers: [{ type: 'imagelayer', image: '', repeaty: true, parallaxy: 0 }] });
    expect(layers).toMatchObject([{ kind: 'image', image: undefined, repeatY: true, parallax: { x: 1, y: 0 } }]);
  });

  it('have any of the 13 blend modes', async () => {
    const modes =
      'normal add multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion'.split(
        ' ',
      );
    const map = await tmx(modes.map((mode) => `<imagelayer mode="${mode}"/>`).join(''));
    expect([map.layers.map((layer) => layer.blendMode), map.warnings]).toEqual([modes, []]);
  });

  it('of objects have a lock and a colour, and are drawn from the top down though listed as in the file', async () => {
    const map = await tmx('<objectgroup locked="1" color="#00ff7f"><object y="9"/><object y="1"/></objectgroup>');
    expect(map.layers).toMatchObject([
      { locked: true, colour: { rgb: 0x00ff7f, alpha: 1 }, drawOrder: 'topdown', objects: [{ y: 9 }, { y: 1 }] },
    ]);
  });

  it('with a wrong field are refused by name', async () => {
    await expect(tmx('<imagelayer name="A" opacity="0,5"/>')).rejects.toThrow(
      'a.tmx, layer "A": "opacity" must be a number, not "0,5".',
    );
  });
});

describe('objects', () => {
  const points = [
    { x: 0, y: 0 },
    { x: 4.5, y: -2 },
  ];
  const plainStyle = {
    fontFamily: 'sans-serif',
    fontSize: 16,
    colour: { rgb: 0, alpha: 1 },
    bold: false,
    italic: false,
    underline: false,
    strikeout: false,
    kerning: true,
    wrap: false,
    align: 'left',
    verticalAlign: 'top',
  };

  it.each([
    ['', {}, { kind: 'rectangle' }],
    ['<ellipse/>', { ellipse: true }, { kind: 'ellipse' }],
    ['<capsule/>', { capsule: true }, { kind: 'capsule' }],
    ['<point/>', { point: true }, { kind: 'point' }],
    ['<polygon points="0,0 4.5,-2"/>', { polygon: points }, { kind: 'polygon', points }],
    ['<polyline points="0,0 4.5,-2"/>', { polyline: points }, { kind: 'polyline', points }],
    ['<text>A &amp; B</text>', { text: { text: 'A & B' } }, { kind: 'text', text: 'A & B', style: plainStyle }],
    [
      '<text fontfamily="Mono" pixelsize="9" color="#33ff0000" bold="1" kerning="0" wrap="1" halign="right" valign="center"/>',
      {
        text: {
          fontfamily: 'Mono',
          pixelsize: 9,
          color: '#33ff0000',
          bold: true,
          kerning: false,
          wrap: true,
          halign: 'right',
          valign: 'center',
        },
      },
      {
        kind: 'text',
        text: '',
        style: {
          ...plainStyle,
          fontFamily: 'Mono',
          fontSize: 9,
          colour: { rgb: 0xff0000, alpha: 0.2 },
          bold: true,
          kerning: false,
          wrap: true,
          align: 'right',
          verticalAlign: 'center',
        },
      },
    ],
  ])('read the same from XML and JSON: %s', async (xml, json, shape) => {
    const box = { id: 3, name: 'n', x: 1.5, y: -2, width: 3, height: 4, opacity: 0.5 };
    const attributes = Object.entries(box).map(([name, value]) => `${name}="${value}"`);
    const expected = [
      { ...box, class: 'Area', rotation: Math.PI / 2, visible: true, shape, properties: {}, traits: {} },
    ];
    expect(await objectsOf(`<object ${attributes.join(' ')} class="Area" rotation="90">${xml}</object>`)).toEqual(
      expected,
    );
    const objects = [{ ...box, type: 'Area', rotation: 90, ...json }];
    expect((await tmj({ layers: [{ type: 'objectgroup', objects }] })).objects).toEqual(expected);
  });

  it("take their tile's class, properties and size where they state none", async () => {
    const [plain, special] = await objectsOf(`<object gid="2415919106"/>
      <object gid="2" type="Mimic" width="20" height="30"><properties><property name="gold" type="int" value="9"/></properties></object>`);
    expect(plain).toMatchObject({ class: 'Chest', width: 8, height: 12, properties: { gold: 5, lock: 'iron' } });
    expect(propertyType(special!.properties, 'lock')).toEqual({ kind: 'string' });
    expect(plain?.shape).toEqual({ kind: 'tile', id: 2, flips: Flip.horizontal });
    expect(special).toMatchObject({ class: 'Mimic', width: 20, height: 30, properties: { gold: 9, lock: 'iron' } });
  });

  it('on an isometric map are placed in tile heights along both axes', async () => {
    const { objects, grid } = await tmx('<objectgroup><object x="16" y="8"/></objectgroup>', 'orientation="isometric"');
    expect(grid.worldToCell(objects[0]!.x, objects[0]!.y)).toEqual({ column: 2, row: 1 });
  });

  it('with a broken point are refused', async () => {
    await expect(objectsOf('<object id="2"><polygon points="0,0 4"/></object>')).rejects.toThrow(
      'object 2: "polygon.1.y" must be a number',
    );
  });
});

describe('properties', () => {
  const expected = {
    count: 3,
    speed: 0.5,
    open: false,
    code: '007',
    sign: 'two\nlines 🌲',
    glow: '#ff102030',
    target: 12,
    stats: { hp: 4, inner: { on: true } },
    drops: [1, ['a'], { hp: 2 }],
  };
  const types = ['int', 'float', 'bool', 'string', 'string', 'color', 'object', 'class', 'list'];

  it('are typed in XML', async () => {
    const map = await tmx(`<properties>
      <property name="count" type="int" value="3"/><property name="speed" type="float" value="0.5"/>
      <property name="open" type="bool" value="false"/><property name="code" value="007"/>
      <property name="sign">two\r\nlines 🌲</property>
      <property name="glow" type="color" value="#ff102030"/><property name="target" type="object" value="12"/>
      <property name="stats" type="class"><properties><property name="hp" type="int" value="4"/>
        <property name="inner" type="class"><properties><property name="on" type="bool" value="true"/></properties></property>
      </properties></property>
      <property name="drops" type="list"><item type="int" value="1"/><item type="list"><item value="a"/></item>
        <item type="class"><properties><property name="hp" type="int" value="2"/></properties></item></property>
    </properties>`);
    expect(map.properties).toEqual(expected);
    expect(Object.keys(expected).map((name) => propertyType(map.properties, name)?.kind)).toEqual(types);
  });

  it('are typed in JSON', async () => {
    const drops = [
      { type: 'int', value: 1 },
      { type: 'list', value: [{ type: 'string', value: 'a' }] },
      { type: 'class', value: { hp: 2 } },
    ];
    const properties = Object.entries({ ...expected, drops }).map(([name, value], i) => ({
      name,
      value,
      type: types[i],
    }));
    const map = await tmj({ properties });
    expect(map.properties).toEqual(expected);
    expect(Object.keys(expected).map((name) => propertyType(map.properties, name)?.kind)).toEqual(types);
    expect([0, 1, 2].map((index) => propertyType(map.properties.drops as [], index)?.kind)).toEqual([
      'int',
      'list',
      'class',
    ]);
  });

  it('have their types beside them in JSON before Tiled 1.2', async () => {
    const { properties } = await tmj({
      properties: { hp: '3', code: '3' },
      propertytypes: { hp: 'int', code: 'string' },
    });
    expect(properties).toEqual({ hp: 3, code: '3' });
  });

  it('know their enum, and where a file leads', async () => {
    const { properties } = await tmx(`<properties><property name="facing" propertytype="Side" value="north"/>
      <property name="song" type="file" value="sounds\\..\\a b.ogg"/><property name="none" type="file" value=""/></properties>`);
    expect(properties.song).toBe('sounds\\..\\a b.ogg');
    expect(['facing', 'song', 'none'].map((name) => propertyType(properties, name))).toEqual([
      { kind: 'string', custom: 'Side' },
      { kind: 'file', url: 'a b.ogg' },
      { kind: 'file' },
    ]);
  });

  it('keep the text of a CDATA section as it is', async () => {
    const map = await tmx('<properties><property name="a"><![CDATA[<🌲&#1;>]]></property></properties>');
    expect(map.properties.a).toBe('<🌲&#1;>');
  });

  it('may have any name', async () => {
    const [object] = await objectsOf(
      '<object gid="2"><properties><property name="__proto__" value="x"/></properties></object>',
    );
    expect(Object.entries(object!.properties)).toContainEqual(['__proto__', 'x']);
    expect('toString' in object!.properties).toBe(false);
  });

  it('need a name', async () => {
    await expect(tmj({ properties: [{ value: 1 }] })).rejects.toThrow('a.tmx, property: "name" is missing.');
  });

  it('that do not fit their type are refused by name', async () => {
    await expect(tmx('<properties><property name="hp" type="int" value="many"/></properties>')).rejects.toThrow(
      'a.tmx, property "hp": a number expected, "many" found.',
    );
  });
});

it('ignores a tint without its #, as Tiled does', async () => {
  const map = await tmx('<imagelayer name="Plain" tintcolor="123456"/><imagelayer name="Dark" tintcolor="#123456"/>');
  expect(map.layers.map(({ tint }) => tint.rgb)).toEqual([0xffffff, 0x123456]);
});
