// The data that the pages share with Python. `__init__.py` serves each file as a module.
declare module "*.json.js" {
  const data: any;
  export default data;
}
