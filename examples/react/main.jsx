import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Application, Entity } from '@playcanvas/react';
import { Camera, Collision, Light, Render, RigidBody, Script } from '@playcanvas/react/components';
import { useMaterial, usePhysics } from '@playcanvas/react/hooks';
import { OrbitCamera, WalkerController, ZoomZone } from 'playcanvas-fathom';

function Block({ position, size, color }) {
  const material = useMaterial({ diffuse: color });
  return (
    <Entity position={position} scale={size}>
      <Render type="box" material={material} />
      <Collision type="box" halfExtents={size.map((it) => it / 2)} />
      <RigidBody type="static" />
    </Entity>
  );
}

function Level({ wide, following }) {
  const [player, setPlayer] = useState(null);
  // Colliders come only once physics has loaded, and until then the walker would fall.
  if (!usePhysics().isPhysicsLoaded) return null;
  return (
    <>
      <Entity rotation={[40, 30, 0]}>
        <Light type="directional" castShadows shadowDistance={25} shadowBias={0.2} normalOffsetBias={0.05} />
      </Entity>
      <Entity rotation={[60, -120, 0]}>
        <Light type="directional" intensity={0.4} />
      </Entity>
      <Block position={[0, -0.5, 0]} size={[40, 1, 40]} color="#7fa56b" />
      <Block position={[-2.5, 1.5, -10]} size={[1, 3, 8]} color="#c9a27a" />
      <Block position={[2.5, 1.5, -10]} size={[1, 3, 8]} color="#c9a27a" />
      <Entity name="Passage" position={[0, 1.5, -10]}>
        <Collision type="box" halfExtents={[2, 2, 4]} />
        <Script script={ZoomZone} maxDistance={2.5} />
      </Entity>
      <Entity name="Player" ref={setPlayer}>
        <Script script={WalkerController} />
      </Entity>
      <Entity name="Camera" position={[0, 3, 5]} rotation={[-15, 0, 0]}>
        <Camera clearColor="#8cbfee" />
        {following && (
          <Script
            script={OrbitCamera}
            target={player}
            distance={wide ? 9 : 5}
            pivotOffset={[0, 1.5, 0]}
            follow={{ lag: 0.15 }}
          />
        )}
      </Entity>
    </>
  );
}

function Game() {
  const [wide, setWide] = useState(false);
  const [following, setFollowing] = useState(true);
  return (
    <>
      <Application usePhysics>
        <Level wide={wide} following={following} />
      </Application>
      <nav>
        <label>
          <input type="checkbox" checked={wide} onChange={() => setWide(!wide)} /> Wide
        </label>
        <label>
          <input type="checkbox" checked={following} onChange={() => setFollowing(!following)} /> Follow
        </label>
      </nav>
    </>
  );
}

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <Game />
  </StrictMode>,
);
