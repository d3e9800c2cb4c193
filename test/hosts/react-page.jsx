// Every script on an entity of its own, in Strict Mode, with the props that `window.show` is given.
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Application, Entity } from '@playcanvas/react';
import { Camera, Script } from '@playcanvas/react/components';
import { AppBase } from 'playcanvas';
import * as fathom from 'playcanvas-fathom';
import { givenIn, SCRIPTS } from './values.mjs';

window.findApp = () => AppBase.getApplication();

function resolve(value, helpers) {
  if (typeof value === 'string') return helpers[value];
  return Array.isArray(value) ? value.map((it) => resolve(it, helpers)) : value;
}

function Scripts() {
  const [given, setGiven] = useState(givenIn(1));
  const [first, setFirst] = useState(null);
  const [second, setSecond] = useState(null);
  const helpers = { 'entity:Helper1': first, 'entity:Helper2': second };
  const propsOf = (name) =>
    Object.fromEntries(Object.entries(given[name]).map(([key, it]) => [key, resolve(it, helpers)]));
  window.show = setGiven;
  return (
    <>
      <Entity name="Helper1" ref={setFirst} />
      <Entity name="Helper2" ref={setSecond} />
      {SCRIPTS.map((name) => (
        <Entity key={name} name={name}>
          {name === 'OrbitCamera' && <Camera />}
          {given && <Script script={fathom[name]} {...propsOf(name)} />}
        </Entity>
      ))}
    </>
  );
}

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <Application>
      <Scripts />
    </Application>
  </StrictMode>,
);
