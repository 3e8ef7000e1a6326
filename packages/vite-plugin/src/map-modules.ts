declare module '*.tmx' {
  const file: import('@tileprism/vite-plugin/client').MapFile;
  export default file;
}

declare module '*.tmj' {
  const file: import('@tileprism/vite-plugin/client').MapFile;
  export default file;
}

declare module '*.world' {
  const file: import('@tileprism/vite-plugin/client').WorldFile;
  export default file;
}

declare module '*.ldtk' {
  const file: import('@tileprism/vite-plugin/client').WorldFile;
  export default file;
}
