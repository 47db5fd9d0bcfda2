// The bundler turns such a file into a string.
declare module "*.py" {
  const text: string;
  export default text;
}
