// What the packages' own licence files leave out. Review it when one of the packages that it names is upgraded.

export interface Notice {
  readonly name: string;
  /** The name of a file in `texts/`, without its extension. */
  readonly licence: string;
  readonly copyright: string;
}

const LUKE_EDWARDS = "Copyright (c) Luke Edwards (lukeed.com)";

/** The copyright lines of packages that name a licence but have no file with its text. */
export const COPYRIGHTS: Readonly<Record<string, string>> = {
  "@fluent/bundle": "Copyright Mozilla",
  "@fluent/syntax": "Copyright Mozilla",
  "@polka/url": LUKE_EDWARDS,
  sirv: LUKE_EDWARDS,
};

const notice = (name: string, licence: string, holder: string): Notice => ({
  name,
  licence,
  copyright: `Copyright (c) ${holder}`,
});

/** Libraries that a package has copied into its own files, where the bundler cannot tell them apart. */
export const INLINED: Readonly<Record<string, readonly Notice[]>> = {
  "@colyseus/schema": [notice("tslib", "0BSD", "Microsoft Corporation")],
  "@dagrejs/dagre": [notice("@dagrejs/graphlib", "MIT", "2012-2014 Chris Pettitt")],
  phaser: [
    notice("base64-arraybuffer", "MIT", "2012 Niklas von Hertzen"),
    notice("earcut", "ISC", "2016, Mapbox"),
    notice("eventemitter3", "MIT", "2014 Arnout Kazemier"),
    notice("gl-matrix", "MIT", "2015, Brandon Jones, Colin MacKenzie IV"),
    notice("javascript-algorithms", "MIT", "Minko Gechev"),
    notice("klasse", "BSD-2-Clause", "Matt DesLauriers"),
    notice("line-circle-collision", "MIT", "2014 Matt DesLauriers"),
    notice("matter-js", "MIT", "Liam Brummitt and contributors, with parts by Paul Bourke and Gavin Kistner"),
    notice("Median", "MIT", "2021 RoboWhale"),
    notice("PhysicsEditorParser", "MIT", "2018 CodeAndWeb GmbH"),
    notice("plugin templates", "MIT", "2018, 2021 Photon Storm Ltd."),
    notice("poly-decomp", "MIT", "2013 Stefan Hedman"),
    notice("psrdnoise", "MIT", "2021 Stefan Gustavson and Ian McEwan"),
    notice("quickselect", "ISC", "2018, Vladimir Agafonkin"),
    notice("rbush", "MIT", "2016 Vladimir Agafonkin"),
    notice("simplify-js", "BSD-2-Clause", "2017, Vladimir Agafonkin"),
    notice("stable", "MIT", "2018 Angry Bytes and contributors"),
    notice("three.js curves", "MIT", "2010 Mr.doob"),
  ],
};

/** The build tools put small helpers of their own into every bundle. */
export const BUILD_HELPERS: readonly Notice[] = [
  notice("rolldown", "MIT", "2024-present VoidZero Inc. & Contributors"),
  notice("vite", "MIT", "2019-present, VoidZero Inc. and Vite contributors"),
];
